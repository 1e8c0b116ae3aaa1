import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-PQ2WN5M6.js";import"./chunk-IEVM3JDS.js";import"./chunk-F3Q7DB2T.js";import"./chunk-O6ZHT5BZ.js";import"./chunk-PGHT7LYN.js";import"./chunk-7ZQC7DJO.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
