import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-5OOB4DIF.js";import"./chunk-5YVHONLJ.js";import"./chunk-6CU3H2QN.js";import"./chunk-WGQYEESW.js";import"./chunk-3IZLQISE.js";import"./chunk-JBCAET57.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
