import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-HR3FJHWG.js";import"./chunk-UUEVBP4V.js";import"./chunk-4LJ3LCYG.js";import"./chunk-UFJ6CRO2.js";import"./chunk-7LCFMVB3.js";
import"./chunk-FYKQNBDI.js";import"./chunk-4MK3DEYD.js";import"./chunk-3BUDCSIS.js";import"./chunk-5NEAMYGR.js";import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
