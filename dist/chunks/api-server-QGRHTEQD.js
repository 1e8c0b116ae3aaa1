import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-FPWA2DBY.js";import"./chunk-2SX5RZZ6.js";import"./chunk-BWKXKX3J.js";import"./chunk-FXVRGK5H.js";import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
