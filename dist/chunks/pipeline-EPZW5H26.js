import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-UERGGPMV.js";import"./chunk-QU6SHSJL.js";import"./chunk-SFONSQOM.js";import"./chunk-Z5SHDWLU.js";import"./chunk-T2POZYLX.js";import"./chunk-JJX7KW2V.js";
import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
