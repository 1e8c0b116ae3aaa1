import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-4N6D42KC.js";import"./chunk-ESRTQOHN.js";import"./chunk-QPDXK7BW.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
