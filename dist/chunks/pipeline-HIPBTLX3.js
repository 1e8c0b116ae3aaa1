import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-7DTD5PTT.js";import"./chunk-UTG77H4K.js";import"./chunk-GGKNHTWM.js";import"./chunk-GSS4MYPA.js";import"./chunk-EOOFRWQC.js";import"./chunk-JCOZPJRG.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
