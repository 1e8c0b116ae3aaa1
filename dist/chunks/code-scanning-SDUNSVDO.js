import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-2L3G42BA.js";import"./chunk-ESRTQOHN.js";import"./chunk-EL2U6FBE.js";import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
