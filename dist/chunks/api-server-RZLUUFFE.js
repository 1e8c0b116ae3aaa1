import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-VUSWCYYY.js";import"./chunk-OYQVV6OD.js";import"./chunk-6NTB5DWE.js";import"./chunk-J6NQI5C6.js";import"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
