import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-6WVASMEA.js";import"./chunk-AO3UKSB6.js";import"./chunk-HXC2F4ZB.js";import"./chunk-GZPMKMVT.js";import"./chunk-XMEMDKQA.js";
import"./chunk-2HKTJXLR.js";import"./chunk-Y2FAPO73.js";import"./chunk-FVM3OVEM.js";import"./chunk-TEJZVTEM.js";import"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
