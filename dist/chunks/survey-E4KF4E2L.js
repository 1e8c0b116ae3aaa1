import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-CEW2WHCS.js";import"./chunk-SZ5W64FH.js";import"./chunk-KWINIMKB.js";import"./chunk-SGSUV7ZQ.js";import"./chunk-WYYGXB7N.js";
import"./chunk-UGPDL3E4.js";import"./chunk-K7WAJQEU.js";import"./chunk-PRKUCMPY.js";import"./chunk-OUS2YE4V.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
