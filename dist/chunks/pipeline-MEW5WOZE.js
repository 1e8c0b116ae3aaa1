import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-A5OXCCTS.js";import"./chunk-THOFJUPI.js";import"./chunk-FM66GCO4.js";import"./chunk-DKWCFN45.js";import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
