import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-UXVYHMWB.js";import"./chunk-GMN3CPJN.js";import"./chunk-KF2IGOSA.js";import"./chunk-SDS64YNZ.js";import"./chunk-B2JSR5YI.js";
import"./chunk-YFEF5XH4.js";import"./chunk-E272QB5Z.js";import"./chunk-VTDGYNZE.js";import"./chunk-MP7SYNIG.js";import"./chunk-63WJBAQT.js";import"./chunk-OGHW37C5.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
