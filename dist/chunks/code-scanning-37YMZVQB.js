import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-43FZW42B.js";import"./chunk-ESRTQOHN.js";import"./chunk-LUHKPJFO.js";import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
