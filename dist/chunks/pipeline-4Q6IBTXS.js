import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-UFTDYH4N.js";import"./chunk-ULS4BBFL.js";import"./chunk-NAX7UBTV.js";import"./chunk-ZVOFCBTA.js";import"./chunk-ODVDXGM5.js";import"./chunk-GCZXEEGX.js";
import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
