import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UNE6UGPS.js";import"./chunk-ESRTQOHN.js";import"./chunk-XRNDAMIN.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
