import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-EBQN2ZW7.js";import"./chunk-Z7EIE4RY.js";import"./chunk-NNQTJG5E.js";import"./chunk-W4TYB5GX.js";import"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
