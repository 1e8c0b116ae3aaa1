import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ME2XOJD5.js";import"./chunk-DKANCNAG.js";import"./chunk-NY4TWTCC.js";import"./chunk-NVKETQD3.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
