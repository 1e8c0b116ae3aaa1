import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-7KF5YWWS.js";import"./chunk-QXPXKPP7.js";import"./chunk-S7LW5NPE.js";import"./chunk-44BNZDY4.js";import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
