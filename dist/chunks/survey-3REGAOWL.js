import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-TC3I4NX5.js";import"./chunk-WUDZIL62.js";import"./chunk-WOPBIYEN.js";import"./chunk-C37EFFBB.js";import"./chunk-3A3DFKXY.js";
import"./chunk-VLANFZ5P.js";import"./chunk-ET2IO3GZ.js";import"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
