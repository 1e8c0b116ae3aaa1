import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-4HCR6NWI.js";import"./chunk-IV2FVMNA.js";import"./chunk-LE5QELRS.js";import"./chunk-QK6PW76S.js";import"./chunk-PGHT7LYN.js";import"./chunk-XZYV2YDB.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
