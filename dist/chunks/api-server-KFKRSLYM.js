import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UKQGTMJ4.js";import"./chunk-OJXHQYFV.js";import"./chunk-HU35C5KR.js";import"./chunk-DMTJ4BNY.js";import"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
