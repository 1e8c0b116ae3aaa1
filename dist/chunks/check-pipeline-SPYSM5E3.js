import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-BJVKBJLM.js";import"./chunk-5YVHONLJ.js";import"./chunk-PIFJ4OPI.js";import"./chunk-DT62VVY2.js";import"./chunk-RY7X6RU2.js";import"./chunk-E3EC2XTL.js";
import"./chunk-TTBYDV73.js";import"./chunk-VGCX3JYR.js";import"./chunk-EQZWQS5Y.js";import"./chunk-I62EWZGU.js";import"./chunk-TNX5VGBD.js";import"./chunk-BD53GBNO.js";
import"./chunk-CJXGWW7L.js";import"./chunk-JZ7KEAPD.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as checkInPipeline,a as pipelineSubject};
