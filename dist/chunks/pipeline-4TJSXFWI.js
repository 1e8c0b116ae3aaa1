import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-TGVNNB5Q.js";import"./chunk-OTX4YZA7.js";import"./chunk-STOGRIUK.js";import"./chunk-CTGKPHZN.js";import"./chunk-NVKETQD3.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
