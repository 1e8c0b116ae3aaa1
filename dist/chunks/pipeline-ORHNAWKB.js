import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-Q5P5P554.js";import"./chunk-5ISRSWTM.js";import"./chunk-LE2B2GJ7.js";import"./chunk-TFNSEUIR.js";import"./chunk-PGHT7LYN.js";import"./chunk-6SP3Z5LR.js";
import"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
