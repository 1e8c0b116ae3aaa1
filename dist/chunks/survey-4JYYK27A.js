import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-QN6EG2KL.js";import"./chunk-4OBE7NEP.js";import"./chunk-LZLWFYDQ.js";import"./chunk-DQCTBXDE.js";import"./chunk-N3OTZ2JA.js";
import"./chunk-OE32HDE7.js";import"./chunk-TNWC566J.js";import"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
