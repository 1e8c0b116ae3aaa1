import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-64T4DOYB.js";import"./chunk-5YVHONLJ.js";import"./chunk-3RLEPETD.js";import"./chunk-QF2YL4FB.js";import"./chunk-E747Y3W6.js";import"./chunk-L7S4THGW.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
