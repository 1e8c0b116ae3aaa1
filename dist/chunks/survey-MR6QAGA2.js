import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-HKJXBUMN.js";import"./chunk-4D3VVD5B.js";import"./chunk-P4UHOXRH.js";import"./chunk-PLHLVRZX.js";import"./chunk-YHH2BZVS.js";
import"./chunk-VIPAQN5X.js";import"./chunk-G4TGCLAF.js";import"./chunk-UBG6C2LL.js";import"./chunk-WTG22QVE.js";import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
