import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-BWSH4QPJ.js";import"./chunk-JJ2AJTXB.js";import"./chunk-CC7FNGAI.js";import"./chunk-UTG77H4K.js";import"./chunk-PGHT7LYN.js";import"./chunk-JCOZPJRG.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
