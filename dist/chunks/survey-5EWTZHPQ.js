import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-FO6JJEVV.js";import"./chunk-GMN7OHTJ.js";import"./chunk-GNTXLTSP.js";import"./chunk-3SZR2FQS.js";import"./chunk-Y6QGXX6M.js";
import"./chunk-5VOP23QH.js";import"./chunk-SLBCETM6.js";import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
