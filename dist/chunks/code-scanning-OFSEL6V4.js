import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-XMGGCOKQ.js";import"./chunk-F6WYA5CD.js";import"./chunk-VB4GZFS2.js";import"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
