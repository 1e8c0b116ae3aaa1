import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-AX2GO3VE.js";import"./chunk-ESRTQOHN.js";import"./chunk-HU2OUNWH.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
