import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-QDONU5U7.js";import"./chunk-4FZNDWMX.js";import"./chunk-IUJ2ZE3J.js";import"./chunk-6SP3Z5LR.js";import"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
