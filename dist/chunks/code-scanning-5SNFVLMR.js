import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-A4N3S4LV.js";import"./chunk-F6WYA5CD.js";import"./chunk-NVKETQD3.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
