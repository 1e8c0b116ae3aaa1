import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HEMWIY3R.js";import"./chunk-FUZM7D2G.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
