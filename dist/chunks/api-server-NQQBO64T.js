import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-C6PTTQJ5.js";import"./chunk-KUW6SC2G.js";import"./chunk-466O7UWV.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
