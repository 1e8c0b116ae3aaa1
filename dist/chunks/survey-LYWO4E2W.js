import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-UUFIFJNK.js";import"./chunk-2Y5H7LVS.js";import"./chunk-SE573YN7.js";import"./chunk-PPRWVOMG.js";import"./chunk-4WXWU5WM.js";
import"./chunk-YUXUXTJR.js";import"./chunk-HXCIC56F.js";import"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
