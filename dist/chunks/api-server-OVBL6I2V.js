import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-VY3NA72V.js";import"./chunk-VZQF3AFM.js";import"./chunk-S3ZA3TYL.js";import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
