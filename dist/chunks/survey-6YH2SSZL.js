import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-XQANPXGO.js";import"./chunk-NLA5SKA5.js";import"./chunk-QYHUVGHO.js";import"./chunk-WDF2THBU.js";import"./chunk-42CJSE2Y.js";
import"./chunk-YL656QBQ.js";import"./chunk-OIXGXEQG.js";import"./chunk-ZXKWVNYK.js";import"./chunk-GP56G33E.js";import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
