import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-UGOCXN73.js";import"./chunk-WRBQ3I56.js";import"./chunk-PGTJDREZ.js";import"./chunk-2MSQUTBB.js";import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
