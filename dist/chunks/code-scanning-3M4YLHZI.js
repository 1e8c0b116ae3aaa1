import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-FO32KKDD.js";import"./chunk-F6WYA5CD.js";import"./chunk-GWWMACPY.js";import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
