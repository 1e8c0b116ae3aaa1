import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-PRLEWQLU.js";import"./chunk-ESRTQOHN.js";import"./chunk-ZOSIHKOJ.js";import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
