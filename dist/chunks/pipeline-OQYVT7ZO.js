import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-2PBMG3VG.js";import"./chunk-U7XQVGE7.js";import"./chunk-TFIYKXCO.js";import"./chunk-7FDWS43F.js";import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
