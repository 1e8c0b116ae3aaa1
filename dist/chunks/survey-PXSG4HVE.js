import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-N6KN67XF.js";import"./chunk-FHUNNICI.js";import"./chunk-KJMJBDV6.js";import"./chunk-ZRRH5GBS.js";import"./chunk-FACE4NKM.js";
import"./chunk-4U7BQOVG.js";import"./chunk-NY4TWTCC.js";import"./chunk-NVKETQD3.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
