import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-Y2SGAET4.js";import"./chunk-LO2PTZSW.js";import"./chunk-ZQALU2I4.js";import"./chunk-D7NRD7ZN.js";import"./chunk-PGHT7LYN.js";import"./chunk-4QX5CDAQ.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
