import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-7SHG5O4K.js";import"./chunk-QFQACXSY.js";import"./chunk-2LZZZTJX.js";import"./chunk-2NEWDTRQ.js";import"./chunk-PGHT7LYN.js";import"./chunk-T73BPEKU.js";
import"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
