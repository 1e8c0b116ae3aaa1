import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-5PLAZXAK.js";import"./chunk-IFXSBZKK.js";import"./chunk-FTCKYQN6.js";import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
