import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-QHQGBK6S.js";import"./chunk-IJ52FDLM.js";import"./chunk-PPMT7WMF.js";import"./chunk-SFONSQOM.js";import"./chunk-PGHT7LYN.js";import"./chunk-5NR5BP6J.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
