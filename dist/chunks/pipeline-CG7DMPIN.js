import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-FPO7IZ63.js";import"./chunk-WEXSJ5SB.js";import"./chunk-6G2WGQW2.js";import"./chunk-72EQRPE3.js";import"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
