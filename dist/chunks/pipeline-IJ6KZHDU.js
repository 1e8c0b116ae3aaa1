import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-G5GH6Z7N.js";import"./chunk-XFCIVUVP.js";import"./chunk-EEXQHGC7.js";import"./chunk-P4SMMWCM.js";import"./chunk-7BARF43D.js";import"./chunk-5MP4GKP4.js";
import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
