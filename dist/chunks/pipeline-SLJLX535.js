import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-FZN2B32W.js";import"./chunk-TYH7SKL5.js";import"./chunk-5AYSLK5W.js";import"./chunk-CVU64FYV.js";import"./chunk-ZBCI2HXO.js";import"./chunk-XRNDAMIN.js";
import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
