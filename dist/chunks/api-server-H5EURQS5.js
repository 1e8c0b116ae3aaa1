import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-G7EAEHVD.js";import"./chunk-IV7L3KGD.js";import"./chunk-B2HT2NWI.js";import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
