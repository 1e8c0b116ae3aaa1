import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-N7C5EKPP.js";import"./chunk-ESRTQOHN.js";import"./chunk-RYSXCST4.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
