import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-RFZ5FV6R.js";import"./chunk-VFG6TY5N.js";import"./chunk-RQ2WUYLW.js";import"./chunk-6YZYVSG3.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
