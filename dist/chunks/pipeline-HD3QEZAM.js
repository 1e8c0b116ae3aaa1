import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-YSHQ7RP7.js";import"./chunk-JE2LRYRP.js";import"./chunk-ZVJEP5PA.js";import"./chunk-UBIGFJS2.js";import"./chunk-PGHT7LYN.js";import"./chunk-6QV4HJTS.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
