import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-YJIGTFBP.js";import"./chunk-37AC3ZRW.js";import"./chunk-ZP3JFUIA.js";import"./chunk-NZ53LGPY.js";import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
