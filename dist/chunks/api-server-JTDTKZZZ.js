import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-BVSX5ULC.js";import"./chunk-4SXP5VLH.js";import"./chunk-HXCIC56F.js";import"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
