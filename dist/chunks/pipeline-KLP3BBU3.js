import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-WEOEFD2L.js";import"./chunk-S7O7XTLN.js";import"./chunk-Q7OEEMX4.js";import"./chunk-GCLMVQWL.js";import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
