import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf}from"./chunk-OGJOAMSM.js";import"./chunk-UWM6BOHM.js";import"./chunk-MCTVFIBR.js";import"./chunk-Y5H7RZEV.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-P6R4UBRH.js";export{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf};
