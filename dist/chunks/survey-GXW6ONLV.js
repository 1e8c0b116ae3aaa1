import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-BXDWIFIM.js";import"./chunk-PEJOJPOH.js";import"./chunk-YKFS6EUW.js";import"./chunk-YQCJ7TDP.js";import"./chunk-Z4YIOIQL.js";
import"./chunk-7ZI64WLU.js";import"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
