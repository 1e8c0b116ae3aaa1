import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-PH4HLWF7.js";import"./chunk-SPHGOBRF.js";import"./chunk-UZVTQO43.js";import"./chunk-CCEBV67D.js";import"./chunk-M7ZHIN6O.js";
import"./chunk-I4ETZSYE.js";import"./chunk-FGRRQSCA.js";import"./chunk-V77G65XZ.js";import"./chunk-HRXDRUA4.js";import"./chunk-ASRMTU6Z.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
