import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-TFHLNS7V.js";import"./chunk-APZDGCAQ.js";import"./chunk-YOXXASZ3.js";import"./chunk-LGIXNNPS.js";import"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
