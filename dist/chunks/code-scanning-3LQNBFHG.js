import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UTJ4PQND.js";import"./chunk-ESRTQOHN.js";import"./chunk-AX3UGDYG.js";import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
