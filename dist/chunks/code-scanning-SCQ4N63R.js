import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-VYAJZ6R7.js";import"./chunk-KRBUBC7B.js";import"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
