import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-LKTYZOZG.js";import"./chunk-FDOCFK7S.js";import"./chunk-QMS6LIL6.js";import"./chunk-5ZQQXCDB.js";import"./chunk-BM3V77PR.js";
import"./chunk-QO5BQI2L.js";import"./chunk-YTRDMB7V.js";import"./chunk-J7752P4A.js";import"./chunk-AA24LHZ2.js";import"./chunk-DLZXYKTW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
