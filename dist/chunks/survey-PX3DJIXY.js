import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-3KMX2HLW.js";import"./chunk-EGEXFMQL.js";import"./chunk-KYPBLDSF.js";import"./chunk-ZWG6BH2E.js";import"./chunk-2KYMSMFJ.js";
import"./chunk-HHIVMESO.js";import"./chunk-LWOXSKEF.js";import"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
