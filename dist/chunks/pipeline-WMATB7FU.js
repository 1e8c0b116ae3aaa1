import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-MTA7XF36.js";import"./chunk-TFNSEUIR.js";import"./chunk-5FBS7FYR.js";import"./chunk-W3KMN4NH.js";import"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
