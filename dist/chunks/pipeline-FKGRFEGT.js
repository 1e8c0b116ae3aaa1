import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-UAOXU2JR.js";import"./chunk-OSVR2ZZC.js";import"./chunk-2BKHQ6NK.js";import"./chunk-C4KELNWR.js";import"./chunk-ZV7MOOCX.js";import"./chunk-ZZXYD5RI.js";
import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
