import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-6NBBUINC.js";import"./chunk-WAUTYM4X.js";import"./chunk-E36LVI6W.js";import"./chunk-4Y54Y4DT.js";import"./chunk-DH7FOZTK.js";
import"./chunk-KWLOLM4F.js";import"./chunk-HU35C5KR.js";import"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
