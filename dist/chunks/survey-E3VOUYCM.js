import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-TUB2BF3W.js";import"./chunk-XGCGYVLE.js";import"./chunk-S23FKJFV.js";import"./chunk-R5RDVA2M.js";import"./chunk-QK3X6OVO.js";
import"./chunk-SXNHBPHD.js";import"./chunk-YOXXASZ3.js";import"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
