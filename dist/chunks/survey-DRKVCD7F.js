import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-AFUSMCF2.js";import"./chunk-D46CRO6D.js";import"./chunk-TLQFOGKR.js";import"./chunk-GP5ZSHQV.js";import"./chunk-KK7VCXWC.js";
import"./chunk-X4BT22ZH.js";import"./chunk-XYRXCQUX.js";import"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
