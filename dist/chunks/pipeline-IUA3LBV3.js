import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-RIX3Y4HA.js";import"./chunk-QK6PW76S.js";import"./chunk-4V5BDXWE.js";import"./chunk-KJBMLXUW.js";import"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
