import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-374X6KDA.js";import"./chunk-ZSRKBTN3.js";import"./chunk-BG5SI5NG.js";import"./chunk-6DATF67M.js";import"./chunk-IVUG4SUM.js";
import"./chunk-7DZ4YPUL.js";import"./chunk-2SDAXN45.js";import"./chunk-B6BCBSF4.js";import"./chunk-BX3CDWSX.js";import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
