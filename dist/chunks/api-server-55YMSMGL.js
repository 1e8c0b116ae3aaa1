import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-7NZRXHOY.js";import"./chunk-BAW6FJ62.js";import"./chunk-NV363U5M.js";import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
