import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-W6TGCTDB.js";import"./chunk-L3UTGKJC.js";import"./chunk-WEE2W3JI.js";import"./chunk-735PCSZF.js";import"./chunk-7YNC3IH7.js";
import"./chunk-EYLS7R7E.js";import"./chunk-F7EHBOFE.js";import"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
