import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-7XALQZ2P.js";import"./chunk-6MRUAEVX.js";import"./chunk-LY5WKCTD.js";import"./chunk-HECOC4CN.js";import"./chunk-PGHT7LYN.js";import"./chunk-AIPVOPQB.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
