import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-MVEBGEWF.js";import"./chunk-DZ426X6Y.js";import"./chunk-7HOHMF7J.js";import"./chunk-7FWGHDTL.js";import"./chunk-TTBYDV73.js";import"./chunk-L2V6JDIJ.js";
import"./chunk-4ZBGCMPT.js";import"./chunk-5IQ3N3YW.js";import"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
