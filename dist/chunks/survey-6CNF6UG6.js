import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-UQDHOPYW.js";import"./chunk-QT4SMTOP.js";import"./chunk-QWSFCCKN.js";import"./chunk-X4Q3WQCJ.js";import"./chunk-4UDYOIGB.js";
import"./chunk-366PQ662.js";import"./chunk-UNA6RL6Z.js";import"./chunk-B3EQ3FP2.js";import"./chunk-YC7YCUX4.js";import"./chunk-DM2I3X2H.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
