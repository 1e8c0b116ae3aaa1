import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-FS4SOJPK.js";import"./chunk-6KZJNVXB.js";import"./chunk-HECOC4CN.js";import"./chunk-NV6DK4ET.js";import"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";
import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
