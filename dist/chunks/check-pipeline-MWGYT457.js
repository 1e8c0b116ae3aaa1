import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-IGLL5BBT.js";import"./chunk-5YVHONLJ.js";import"./chunk-7SQJZHWL.js";import"./chunk-7HOHMF7J.js";import"./chunk-7FWGHDTL.js";import"./chunk-J5734NZM.js";
import"./chunk-TTBYDV73.js";import"./chunk-R6OQZ327.js";import"./chunk-L2V6JDIJ.js";import"./chunk-4ZBGCMPT.js";import"./chunk-OPFYFAOE.js";import"./chunk-SYR3WMPQ.js";
import"./chunk-PVJXTIUL.js";import"./chunk-5IQ3N3YW.js";import"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-ZZORG7NI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as checkInPipeline,a as pipelineSubject};
