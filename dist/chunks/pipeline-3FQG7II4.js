import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-E3TSKPOS.js";import"./chunk-34JRKHCT.js";import"./chunk-3KCIHH2F.js";import"./chunk-7WJDLO33.js";import"./chunk-ZQ5JDBIH.js";import"./chunk-LUHKPJFO.js";
import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
