import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-VTZ5DJOR.js";import"./chunk-ORRNCDAE.js";import"./chunk-7O5XDBU6.js";import"./chunk-OTX4YZA7.js";import"./chunk-PGHT7LYN.js";import"./chunk-NVKETQD3.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
