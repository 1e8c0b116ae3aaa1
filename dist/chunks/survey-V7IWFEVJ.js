import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf}from"./chunk-ZJ2ZNS76.js";import"./chunk-6HDRXNXE.js";import"./chunk-XFFNB4JD.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf};
