import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-3CIEUAEK.js";import"./chunk-MYP2YAOE.js";import"./chunk-3XQMZSMW.js";import"./chunk-MQT2YQGD.js";import"./chunk-7PZNJAMO.js";
import"./chunk-4VBY7AEN.js";import"./chunk-BNYQHY6R.js";import"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
