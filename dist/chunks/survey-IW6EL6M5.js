import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-WHLPTB3E.js";import"./chunk-4W3YMCD3.js";import"./chunk-YYWPDRQK.js";import"./chunk-QUS5IZ6P.js";import"./chunk-ELGQLLHE.js";
import"./chunk-3J24QXXR.js";import"./chunk-R27DK7O5.js";import"./chunk-VOD2B3YY.js";import"./chunk-FTCKYQN6.js";import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
