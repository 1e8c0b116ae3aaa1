import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-EKDFMXMA.js";import"./chunk-ESRTQOHN.js";import"./chunk-OFLOS4LX.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
