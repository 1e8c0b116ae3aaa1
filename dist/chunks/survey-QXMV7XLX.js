import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-XIO2YKWM.js";import"./chunk-46SZD25J.js";import"./chunk-4SV5QHND.js";import"./chunk-JJ3HPQ5G.js";import"./chunk-XRZCUYJ6.js";
import"./chunk-MX5RMQLX.js";import"./chunk-EV6J7DHU.js";import"./chunk-IIPLRSNG.js";import"./chunk-S3ZA3TYL.js";import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
