import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UVDRLV5M.js";import"./chunk-BJGUF3T6.js";import"./chunk-ZPD2IWRN.js";import"./chunk-A24EVRV7.js";import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
