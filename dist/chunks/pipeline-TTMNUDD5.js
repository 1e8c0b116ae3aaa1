import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-L2YNRIH3.js";import"./chunk-HJ72RFY7.js";import"./chunk-IYCA4YCP.js";import"./chunk-RNCIH36E.js";import"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
