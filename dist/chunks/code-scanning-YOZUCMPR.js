import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-6KB6WDUB.js";import"./chunk-FUZM7D2G.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
