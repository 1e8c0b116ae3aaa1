import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf}from"./chunk-JVD6HY56.js";import"./chunk-ACFJ44XA.js";import"./chunk-L3RCW4LZ.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf};
