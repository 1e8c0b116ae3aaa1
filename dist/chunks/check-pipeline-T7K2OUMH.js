import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-4GBCV4IA.js";import"./chunk-5YVHONLJ.js";import"./chunk-2HBO4NR6.js";import"./chunk-HSKGNNXH.js";import"./chunk-IBFBYXXV.js";import"./chunk-DLTZOSQG.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as checkInPipeline,a as pipelineSubject};
