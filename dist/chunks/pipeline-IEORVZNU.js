import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-AFHS6V6B.js";import"./chunk-AJW32XKC.js";import"./chunk-BGJKT44Q.js";import"./chunk-ZVMKPXP4.js";import"./chunk-PGHT7LYN.js";import"./chunk-BFWQPM6B.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
