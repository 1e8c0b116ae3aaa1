import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-F2E5LFIK.js";import"./chunk-36ZYBDUE.js";import"./chunk-R3ALLVYZ.js";import"./chunk-WJFLNRC2.js";import"./chunk-PGHT7LYN.js";import"./chunk-PUQMRKKZ.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
