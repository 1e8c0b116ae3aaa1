import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-NZFZFD6N.js";import"./chunk-IDN7SWAB.js";import"./chunk-JH75TNBG.js";import"./chunk-G7EF53SK.js";import"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
