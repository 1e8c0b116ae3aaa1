import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-AQNZ2GLM.js";import"./chunk-7L7QOX7M.js";import"./chunk-TF6IDNRR.js";import"./chunk-OVBUFNN2.js";import"./chunk-PGHT7LYN.js";import"./chunk-7WSZR6NY.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
