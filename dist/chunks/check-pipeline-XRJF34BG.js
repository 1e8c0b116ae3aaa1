import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-WV3DAZWU.js";import"./chunk-5YVHONLJ.js";import"./chunk-ZI732QPU.js";import"./chunk-QSHDPH5E.js";import"./chunk-7WGPUDIZ.js";import"./chunk-NNGMOTAG.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
