import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-WRXNVG56.js";import"./chunk-OZT3TWTL.js";import"./chunk-T4OY7NM5.js";import"./chunk-2X3JQAOE.js";import"./chunk-YGD52I2A.js";import"./chunk-NBD77WHI.js";
import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
