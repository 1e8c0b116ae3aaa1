import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-AJGUPISM.js";import"./chunk-I3CHTLBT.js";import"./chunk-EAKIE5FL.js";import"./chunk-MHRSTO77.js";import"./chunk-PGHT7LYN.js";import"./chunk-RBNWL3BW.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
