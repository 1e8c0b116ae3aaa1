import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-ZP5YLY2O.js";import"./chunk-5YVHONLJ.js";import"./chunk-6DIATBWE.js";import"./chunk-TYPEH4QT.js";import"./chunk-2ANTZWIW.js";import"./chunk-XTYIHQV3.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
