import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-7MET52FN.js";import"./chunk-BO4J27AP.js";import"./chunk-53WWGQ64.js";import"./chunk-DL75QX2C.js";import"./chunk-MFZBDR4Y.js";
import"./chunk-JU4ALFA6.js";import"./chunk-IQILTBFD.js";import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
