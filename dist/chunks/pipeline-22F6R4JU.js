import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-R5WN4WJR.js";import"./chunk-65RIUAM7.js";import"./chunk-MJOPWVAQ.js";import"./chunk-7EKPDJ4X.js";import"./chunk-PGHT7LYN.js";import"./chunk-HEEWIDUR.js";
import"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
