import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-NXTFWPZS.js";import"./chunk-ZHF2ZPNW.js";import"./chunk-BHXF7RUN.js";import"./chunk-MSAHXJP2.js";import"./chunk-AS5VAS3G.js";
import"./chunk-JO4BGJCU.js";import"./chunk-RQN5RZLJ.js";import"./chunk-L6FLZJF4.js";import"./chunk-63BET6XQ.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
