import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-2LMUDXQE.js";import"./chunk-EKCWZOS3.js";import"./chunk-JUW6ZTSB.js";import"./chunk-TECFUEHS.js";import"./chunk-U3RBBQP3.js";import"./chunk-EL2U6FBE.js";
import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
