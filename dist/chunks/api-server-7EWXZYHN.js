import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-6HMD3Q2V.js";import"./chunk-ATBSUN57.js";import"./chunk-5ZQVUQEF.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
