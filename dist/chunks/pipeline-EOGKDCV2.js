import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-E6C55IE3.js";import"./chunk-BWC4BDUD.js";import"./chunk-P5NQRRMW.js";import"./chunk-MO6YH4SG.js";import"./chunk-VCUQQRPK.js";import"./chunk-JPL5CO6T.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
