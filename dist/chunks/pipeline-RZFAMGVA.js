import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-HK7GHI2J.js";import"./chunk-JYFSFO7V.js";import"./chunk-WEB2TRCD.js";import"./chunk-6CU3H2QN.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-JBCAET57.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
