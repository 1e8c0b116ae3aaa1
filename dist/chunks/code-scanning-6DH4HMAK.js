import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-VLR6M6FN.js";import"./chunk-F6WYA5CD.js";import"./chunk-LMAZ753V.js";import"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
