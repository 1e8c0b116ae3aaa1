import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-5IM3JJP2.js";import"./chunk-PS7B6PG2.js";import"./chunk-7TQGR265.js";import"./chunk-Y3P5IQ6I.js";import"./chunk-PGHT7LYN.js";import"./chunk-7KZPN475.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
