import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-KUKIMEGJ.js";import"./chunk-7I5IAC4Z.js";import"./chunk-GXMT2F3N.js";import"./chunk-ZI276BBU.js";import"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
