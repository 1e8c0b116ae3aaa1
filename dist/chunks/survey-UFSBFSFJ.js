import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-UO6RHRHJ.js";import"./chunk-LZ6GZM4N.js";import"./chunk-PIR7M7LX.js";import"./chunk-EHI3LDYG.js";import"./chunk-B7YOKZSI.js";
import"./chunk-WXWKOPOL.js";import"./chunk-IG46FROH.js";import"./chunk-INZEHL4X.js";import"./chunk-5YQROIWG.js";import"./chunk-77D6ZHVI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
