import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-FISVQWH4.js";import"./chunk-SWYIVA5D.js";import"./chunk-4CZYWUWC.js";import"./chunk-DIVK7BAH.js";import"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
