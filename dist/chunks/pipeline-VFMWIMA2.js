import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-Q3PFYHGB.js";import"./chunk-YJ34ZMYA.js";import"./chunk-DTFZHE2M.js";import"./chunk-DGG7VZLP.js";import"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
