import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-E3PDHPLQ.js";import"./chunk-CZAU5NBU.js";import"./chunk-I2CGMHN7.js";import"./chunk-P6UANXMS.js";import"./chunk-VB4GZFS2.js";import"./chunk-P3HCUYQ3.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
