import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-GFC4U52T.js";import"./chunk-B7BEXAHV.js";import"./chunk-RHIKZE4F.js";import"./chunk-RZNZZC6Z.js";import"./chunk-SO5N7FG7.js";
import"./chunk-NLBWRCHK.js";import"./chunk-CBGA5RMT.js";import"./chunk-JGYOB45J.js";import"./chunk-Z3GEGX4Z.js";import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
