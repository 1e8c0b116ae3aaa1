import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-GHJBEIQC.js";import"./chunk-C4QJRCYJ.js";import"./chunk-UUZRCZSE.js";import"./chunk-NNXI2FKW.js";import"./chunk-JZNUZC62.js";
import"./chunk-KHE63MZD.js";import"./chunk-7CYJGSPL.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
