import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-IZHBOE4O.js";import"./chunk-5YVHONLJ.js";import"./chunk-KGZ45PLM.js";import"./chunk-Z7PCHKE6.js";import"./chunk-PZ3UATYN.js";import"./chunk-DM2I3X2H.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
