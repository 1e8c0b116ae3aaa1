import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UKXJ42TA.js";import"./chunk-O7UIS5JG.js";import"./chunk-OUS2YE4V.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
