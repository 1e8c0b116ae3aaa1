import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-QUGW6RG6.js";import"./chunk-4DLHEUHA.js";import"./chunk-YE2IYNYA.js";import"./chunk-RDB5GXXL.js";import"./chunk-ETT7HPKH.js";
import"./chunk-XLRYC7QH.js";import"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
