import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-QCS4A552.js";import"./chunk-ORCISR5C.js";import"./chunk-7ZI64WLU.js";import"./chunk-T73BPEKU.js";import"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
