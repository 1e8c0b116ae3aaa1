import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-EIJTKDHP.js";import"./chunk-QSACKCVH.js";import"./chunk-KNTPWXM4.js";import"./chunk-2HBO4NR6.js";import"./chunk-FSOZLTPX.js";import"./chunk-PGHT7LYN.js";
import"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
