import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-TDTLO4SZ.js";import"./chunk-5O3OPVFM.js";import"./chunk-D7NRD7ZN.js";import"./chunk-ETYN76NQ.js";import"./chunk-LYQJU2ZV.js";import"./chunk-QPDXK7BW.js";
import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
