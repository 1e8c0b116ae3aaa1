import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-AI6KNM3O.js";import"./chunk-6FE5S5DX.js";import"./chunk-7JNZQURL.js";import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
