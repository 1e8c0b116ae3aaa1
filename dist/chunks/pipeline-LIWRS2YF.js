import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-GBBK3VS6.js";import"./chunk-RW37I67Y.js";import"./chunk-VKLDQC2R.js";import"./chunk-7CKSYABN.js";import"./chunk-PGHT7LYN.js";import"./chunk-SZJ7EH3E.js";
import"./chunk-XYSTUOXB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
