import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-GMHJDDNC.js";import"./chunk-GWISNTUG.js";import"./chunk-DLTYSWZK.js";import"./chunk-6LJGREOK.js";import"./chunk-ELDN2KYW.js";
import"./chunk-N3DDARSR.js";import"./chunk-4CZYWUWC.js";import"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
