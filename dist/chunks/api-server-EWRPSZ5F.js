import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-QX7TXSCE.js";import"./chunk-ZALMAMD2.js";import"./chunk-GP56G33E.js";import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
