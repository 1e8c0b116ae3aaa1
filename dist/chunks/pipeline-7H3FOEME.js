import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-AH6JJO6D.js";import"./chunk-PX5MZBUM.js";import"./chunk-7UGROZ36.js";import"./chunk-6DIATBWE.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-XTYIHQV3.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
