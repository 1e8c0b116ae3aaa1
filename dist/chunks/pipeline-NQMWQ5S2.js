import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-O3JA7PB2.js";import"./chunk-HLK2JXYA.js";import"./chunk-ETMUB7IU.js";import"./chunk-QIA5G34B.js";import"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
