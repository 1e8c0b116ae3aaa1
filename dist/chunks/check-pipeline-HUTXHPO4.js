import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-AWRCCWKV.js";import"./chunk-5YVHONLJ.js";import"./chunk-YO5AOTL3.js";import"./chunk-VEHZWEYB.js";import"./chunk-TN2J34MA.js";import"./chunk-SKJ523CD.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
