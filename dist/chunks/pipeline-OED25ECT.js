import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-A3JPPDFD.js";import"./chunk-GZCWBT4N.js";import"./chunk-INLWKNIN.js";import"./chunk-IDN7SWAB.js";import"./chunk-PGHT7LYN.js";import"./chunk-7DIUJI5W.js";
import"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
