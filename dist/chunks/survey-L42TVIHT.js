import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-4OA3GLKH.js";import"./chunk-LI54FUFN.js";import"./chunk-AUOWNP6T.js";import"./chunk-BVBSTYTY.js";import"./chunk-P7C6NXBE.js";
import"./chunk-DEYBR6TD.js";import"./chunk-CMKB4DDP.js";import"./chunk-Z5NKFI4Q.js";import"./chunk-JS6OYMG3.js";import"./chunk-JBCAET57.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
