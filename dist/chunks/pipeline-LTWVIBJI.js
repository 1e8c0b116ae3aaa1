import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-7TDAZLSE.js";import"./chunk-O6L57WGJ.js";import"./chunk-ZVMKPXP4.js";import"./chunk-N6FS6O35.js";import"./chunk-5CREKF24.js";import"./chunk-GWWMACPY.js";
import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
