import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-MJPJPIXY.js";import"./chunk-DGV7BB46.js";import"./chunk-OVBUFNN2.js";import"./chunk-YJSBMQL5.js";import"./chunk-K4QRNFUO.js";import"./chunk-W4ZHL5QG.js";
import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
