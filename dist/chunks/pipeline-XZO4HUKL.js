import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-LFYSODIB.js";import"./chunk-BVO4H4SO.js";import"./chunk-C4NQQTU5.js";import"./chunk-CZAU5NBU.js";import"./chunk-PGHT7LYN.js";import"./chunk-P3HCUYQ3.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
