import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HSUM4R74.js";import"./chunk-F6SIN6JL.js";import"./chunk-LWOXSKEF.js";import"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
