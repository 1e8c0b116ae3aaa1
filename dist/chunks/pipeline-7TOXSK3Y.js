import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-NCTCP5VS.js";import"./chunk-J643XGJI.js";import"./chunk-YMQ7BXGU.js";import"./chunk-3KCIHH2F.js";import"./chunk-PGHT7LYN.js";import"./chunk-RALNP2B3.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
