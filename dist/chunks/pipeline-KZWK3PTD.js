import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-C76Z4L3U.js";import"./chunk-W43KGEDL.js";import"./chunk-PRFNMVY7.js";import"./chunk-HLK2JXYA.js";import"./chunk-PGHT7LYN.js";import"./chunk-A6BXOIRI.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
