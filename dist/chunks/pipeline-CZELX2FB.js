import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-PNWYH3C4.js";import"./chunk-PSSND5FO.js";import"./chunk-TJJPK76Z.js";import"./chunk-XGUWK6SU.js";import"./chunk-3UPY5CZQ.js";import"./chunk-CL5QTBAC.js";
import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
