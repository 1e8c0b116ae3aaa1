import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-NPHKZ7UG.js";import"./chunk-K37YH3IE.js";import"./chunk-AW6F4OPA.js";import"./chunk-THOFJUPI.js";import"./chunk-PGHT7LYN.js";import"./chunk-YAZHYBBX.js";
import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
