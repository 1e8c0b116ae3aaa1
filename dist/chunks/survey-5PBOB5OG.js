import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-Q2VEAFTQ.js";import"./chunk-CWKJV2S4.js";import"./chunk-2RM3O5A5.js";import"./chunk-DTLRCNM5.js";import"./chunk-LKN2CUZJ.js";
import"./chunk-TPOGJTCL.js";import"./chunk-FLNZC5R3.js";import"./chunk-XPQ64IJQ.js";import"./chunk-OKVJY7BC.js";import"./chunk-NNGMOTAG.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
