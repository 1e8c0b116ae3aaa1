import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-56BF4PFI.js";import"./chunk-PVJXTIUL.js";import"./chunk-5IQ3N3YW.js";import"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
