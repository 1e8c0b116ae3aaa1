import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-K4ZNUMN2.js";import"./chunk-UYADDOKP.js";import"./chunk-POWTEXNA.js";import"./chunk-VWCBL3QP.js";import"./chunk-RQCXOI5Y.js";
import"./chunk-TEGEPADQ.js";import"./chunk-7Y2ADNOS.js";import"./chunk-K3I2VCCU.js";import"./chunk-B2HT2NWI.js";import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
