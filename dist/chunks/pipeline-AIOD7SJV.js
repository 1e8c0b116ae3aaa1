import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-F3YPQ3YG.js";import"./chunk-WJFLNRC2.js";import"./chunk-YXY4T4HJ.js";import"./chunk-KVPR2XG7.js";import"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
