import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-3IYCH2LM.js";import"./chunk-OYCQREDH.js";import"./chunk-5NEAMYGR.js";import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
