import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-VP2UZLLB.js";import"./chunk-6ABTWZOC.js";import"./chunk-JIOVYAWU.js";import"./chunk-ZOHDS5GM.js";import"./chunk-WKA3DDX4.js";
import"./chunk-FRQVAVD3.js";import"./chunk-GTNI2UDW.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
