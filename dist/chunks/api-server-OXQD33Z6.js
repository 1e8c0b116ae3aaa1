import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-R4EEUSFB.js";import"./chunk-IOFHQGN3.js";import"./chunk-TNWC566J.js";import"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
