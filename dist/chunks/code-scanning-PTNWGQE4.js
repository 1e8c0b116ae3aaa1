import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-KX2JQ4A2.js";import"./chunk-ESRTQOHN.js";import"./chunk-NBD77WHI.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
