import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-OWWEGNIC.js";import"./chunk-WSPRUBW6.js";import"./chunk-W7HBCSHE.js";import"./chunk-5OEETAOY.js";import"./chunk-T5SKDBDK.js";
import"./chunk-5V7P6LQH.js";import"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
