import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-YX6BT2SO.js";import"./chunk-EIRDFV63.js";import"./chunk-TWLFT2HQ.js";import"./chunk-K5RA3FY3.js";import"./chunk-ZJ7SDYEI.js";
import"./chunk-KGVKEGYB.js";import"./chunk-BWKXKX3J.js";import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
