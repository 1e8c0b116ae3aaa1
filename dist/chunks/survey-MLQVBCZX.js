import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf}from"./chunk-EZTQTUQ4.js";import"./chunk-2K4VMT3X.js";import"./chunk-3KFY5CCT.js";import"./chunk-JUMHWGTV.js";import"./chunk-JRW55SH3.js";
import"./chunk-B2ME3KD4.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf};
