import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-SYKQKZBH.js";import"./chunk-DGA6CGNA.js";import"./chunk-VLXPHAEW.js";import"./chunk-EEXQHGC7.js";import"./chunk-PGHT7LYN.js";import"./chunk-WEF4R4LF.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
