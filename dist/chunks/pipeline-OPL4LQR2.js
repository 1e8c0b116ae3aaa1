import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-T2HEWXZF.js";import"./chunk-2NEWDTRQ.js";import"./chunk-R6F5WESD.js";import"./chunk-D744RX3Z.js";import"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
