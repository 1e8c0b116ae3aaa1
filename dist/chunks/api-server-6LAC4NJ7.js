import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-TKY2OFDW.js";import"./chunk-W4YBK64C.js";import"./chunk-BX3CDWSX.js";import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
