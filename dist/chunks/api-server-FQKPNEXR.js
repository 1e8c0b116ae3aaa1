import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-XZJBR4SL.js";import"./chunk-O5P5Y3GH.js";import"./chunk-GTNI2UDW.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
