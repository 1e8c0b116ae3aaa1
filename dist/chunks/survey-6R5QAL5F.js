import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-LEOYGRED.js";import"./chunk-DEW3TK4C.js";import"./chunk-EMQAGDTD.js";import"./chunk-5WDBN3PY.js";import"./chunk-SUXL3QLX.js";
import"./chunk-7423JS4Y.js";import"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
