import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-2OFSBR7F.js";import"./chunk-GGPE4JTQ.js";import"./chunk-UBIGFJS2.js";import"./chunk-2IBW3FF4.js";import"./chunk-H22GG4OO.js";import"./chunk-LMAZ753V.js";
import"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
