import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-ALQ4QANM.js";import"./chunk-EI3X54BW.js";import"./chunk-GGO7Q7FN.js";import"./chunk-JUW6ZTSB.js";import"./chunk-PGHT7LYN.js";import"./chunk-OJF63N4N.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
