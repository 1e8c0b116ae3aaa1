import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-OZWNEZS5.js";import"./chunk-FGDALLF2.js";import"./chunk-KGNZ567E.js";import"./chunk-O4QPVDAR.js";import"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
