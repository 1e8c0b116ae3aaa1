import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-OTK2AWH3.js";import"./chunk-F6WYA5CD.js";import"./chunk-GCZXEEGX.js";import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
