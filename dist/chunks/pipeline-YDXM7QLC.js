import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-JIVWFEFV.js";import"./chunk-MOLYDVNQ.js";import"./chunk-VGR3BDQM.js";import"./chunk-S7O7XTLN.js";import"./chunk-PGHT7LYN.js";import"./chunk-OB3S27SM.js";
import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
