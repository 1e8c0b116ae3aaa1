import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-TSJONJ37.js";import"./chunk-API2WUDX.js";import"./chunk-ZGKODNC6.js";import"./chunk-VEE6FPZZ.js";import"./chunk-KGDZQNPE.js";import"./chunk-OFLOS4LX.js";
import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
