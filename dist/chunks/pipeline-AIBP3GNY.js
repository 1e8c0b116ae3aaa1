import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-TZABNDAA.js";import"./chunk-7EKPDJ4X.js";import"./chunk-RQHQYPPE.js";import"./chunk-QVIXR26V.js";import"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
