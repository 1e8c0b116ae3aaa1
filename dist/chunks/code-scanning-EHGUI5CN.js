import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-EJBRYDRM.js";import"./chunk-ESRTQOHN.js";import"./chunk-DOKOZW66.js";import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
