import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-K5AAX7ED.js";import"./chunk-UUBSXNZJ.js";import"./chunk-CFXZFRV3.js";import"./chunk-U7XQVGE7.js";import"./chunk-PGHT7LYN.js";import"./chunk-FXVRGK5H.js";
import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
