import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-IAXJD7W5.js";import"./chunk-BGSC45JU.js";import"./chunk-HJ7R2MV5.js";import"./chunk-Z7EIE4RY.js";import"./chunk-PGHT7LYN.js";import"./chunk-DIVK7BAH.js";
import"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
