import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HKH3QWBT.js";import"./chunk-MAETG6ZY.js";import"./chunk-F7EHBOFE.js";import"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
