import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-PTVXHNBI.js";import"./chunk-CVICSCVN.js";import"./chunk-GIGF5IZK.js";import"./chunk-NHPJXJA2.js";import"./chunk-MLHJJZ5J.js";
import"./chunk-GX4O2YQV.js";import"./chunk-3PMIXOLO.js";import"./chunk-X7F2RY64.js";import"./chunk-EEFQPA7B.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
