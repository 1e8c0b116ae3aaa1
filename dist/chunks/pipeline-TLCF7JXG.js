import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-ITLATT7V.js";import"./chunk-JQO5N4GH.js";import"./chunk-TIESNCB2.js";import"./chunk-UQUWQ4IN.js";import"./chunk-PGHT7LYN.js";import"./chunk-G265UANM.js";
import"./chunk-UW3W5WYW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
