import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-PKM55XEV.js";import"./chunk-3UAROYNJ.js";import"./chunk-HHYKGH6O.js";import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
