import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-EI3YBIL6.js";import"./chunk-F6WYA5CD.js";import"./chunk-PUQMRKKZ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
