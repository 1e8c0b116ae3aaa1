import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-JLG3W75L.js";import"./chunk-5YVHONLJ.js";import"./chunk-6YZYVSG3.js";import"./chunk-LTQB6RFL.js";import"./chunk-L2CJIQK5.js";import"./chunk-BSZZLJJS.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
