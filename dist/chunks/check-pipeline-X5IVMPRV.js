import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-E5SQB3A6.js";import"./chunk-5YVHONLJ.js";import"./chunk-MIHKRDYY.js";import"./chunk-G27ZQM74.js";import"./chunk-CD666KJR.js";import"./chunk-ASRMTU6Z.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as checkInPipeline,a as pipelineSubject};
