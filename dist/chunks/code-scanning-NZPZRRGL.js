import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HVDNE5R7.js";import"./chunk-ESRTQOHN.js";import"./chunk-JJX7KW2V.js";import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
