import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-MZ36ES32.js";import"./chunk-RP4SI4PQ.js";import"./chunk-BK63UD7O.js";import"./chunk-BENPMTYM.js";import"./chunk-Y7XX6UNY.js";
import"./chunk-TQFQNQXL.js";import"./chunk-JPDXL2V5.js";import"./chunk-O6CBW6MJ.js";import"./chunk-FYW5RSCT.js";import"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
