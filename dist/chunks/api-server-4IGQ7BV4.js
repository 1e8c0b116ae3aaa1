import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-2SAMPNSW.js";import"./chunk-IDKFZKZ4.js";import"./chunk-WJAVZJMX.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
