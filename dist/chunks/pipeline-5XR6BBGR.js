import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-6QIEPBRL.js";import"./chunk-7CKSYABN.js";import"./chunk-QEI5RVAJ.js";import"./chunk-N7DQXR3P.js";import"./chunk-XYSTUOXB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
