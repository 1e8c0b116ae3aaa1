import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-BEDMM4NX.js";import"./chunk-IBQTWKTS.js";import"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
