import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-RQQOYQLE.js";import"./chunk-FI5PYVWB.js";import"./chunk-EP2YTQFR.js";import"./chunk-T4OY7NM5.js";import"./chunk-PGHT7LYN.js";import"./chunk-OFP5B4RZ.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
