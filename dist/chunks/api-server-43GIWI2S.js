import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-TG2POLHN.js";import"./chunk-2RIP5SYC.js";import"./chunk-GFFSK7QR.js";import"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
