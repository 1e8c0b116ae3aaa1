import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-OCQFR7PY.js";import"./chunk-UQUWQ4IN.js";import"./chunk-JZ63DRIY.js";import"./chunk-H32JPCLS.js";import"./chunk-UW3W5WYW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
