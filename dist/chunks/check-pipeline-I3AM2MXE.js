import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-6UPFPIFZ.js";import"./chunk-5YVHONLJ.js";import"./chunk-ID7HSYWH.js";import"./chunk-XTQ4UIUQ.js";import"./chunk-4KRG6MOO.js";import"./chunk-77D6ZHVI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
