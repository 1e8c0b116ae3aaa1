import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-BYY4LZR6.js";import"./chunk-ESRTQOHN.js";import"./chunk-5MP4GKP4.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
