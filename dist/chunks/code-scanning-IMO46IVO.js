import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-C7HOH44Y.js";import"./chunk-F6WYA5CD.js";import"./chunk-YC2V6NO3.js";import"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
