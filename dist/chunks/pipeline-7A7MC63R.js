import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-XD3N627D.js";import"./chunk-MERT4I27.js";import"./chunk-WU4Q7ASV.js";import"./chunk-MOGJ4L4K.js";import"./chunk-PGHT7LYN.js";import"./chunk-YPKBRGQY.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
