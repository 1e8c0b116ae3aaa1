import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-JHFVGZXA.js";import"./chunk-6ZIDKHSA.js";import"./chunk-XYRXCQUX.js";import"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
