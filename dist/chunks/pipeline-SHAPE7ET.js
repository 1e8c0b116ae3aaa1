import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-6YZIVWSZ.js";import"./chunk-UDYTCWBG.js";import"./chunk-GYH46R6R.js";import"./chunk-5AYSLK5W.js";import"./chunk-PGHT7LYN.js";import"./chunk-2TUVDRZS.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
