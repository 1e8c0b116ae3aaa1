import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-QB7KUY4N.js";import"./chunk-BFWOMC2N.js";import"./chunk-C46WEQ6W.js";import"./chunk-WUUVVGPQ.js";import"./chunk-7ERG5F7I.js";import"./chunk-IHVLKJTV.js";
import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
