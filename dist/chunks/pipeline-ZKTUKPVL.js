import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-EFVMCCJ2.js";import"./chunk-THVOODJG.js";import"./chunk-PLBMYCDF.js";import"./chunk-YO5AOTL3.js";import"./chunk-FSOZLTPX.js";import"./chunk-PGHT7LYN.js";
import"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
