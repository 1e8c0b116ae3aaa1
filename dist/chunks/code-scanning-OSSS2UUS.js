import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-BDYSL3AK.js";import"./chunk-F6WYA5CD.js";import"./chunk-ZZXYD5RI.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
