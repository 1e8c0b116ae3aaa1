import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-EQOJCACJ.js";import"./chunk-EM47L74F.js";import"./chunk-G4QCR77X.js";import"./chunk-STI6EWBF.js";import"./chunk-ORGNOXXP.js";
import"./chunk-EZPWIPCP.js";import"./chunk-2OLK7QTZ.js";import"./chunk-YBNQ22UY.js";import"./chunk-EI42HKGC.js";import"./chunk-CJXGWW7L.js";import"./chunk-JZ7KEAPD.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
