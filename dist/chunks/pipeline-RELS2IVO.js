import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-NDG7S3GD.js";import"./chunk-OJ7ZU55F.js";import"./chunk-JKRGT6GL.js";import"./chunk-SNONJFHA.js";import"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
