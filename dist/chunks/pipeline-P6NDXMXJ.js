import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-RCQ7HV6L.js";import"./chunk-DSK73ZCJ.js";import"./chunk-FOILEREJ.js";import"./chunk-WRBQ3I56.js";import"./chunk-PGHT7LYN.js";import"./chunk-TQBSBI45.js";
import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
