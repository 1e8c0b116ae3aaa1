import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-BNZK4KAE.js";import"./chunk-G2YRSPK2.js";import"./chunk-E3YTHBEG.js";import"./chunk-QBNAJS54.js";import"./chunk-PGHT7LYN.js";import"./chunk-YYTHXWJO.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
