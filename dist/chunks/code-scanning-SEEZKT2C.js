import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-6KAUTVTQ.js";import"./chunk-ESRTQOHN.js";import"./chunk-CFNHBMK7.js";import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
