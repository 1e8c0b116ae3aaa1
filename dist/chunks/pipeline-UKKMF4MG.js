import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-4D2TCDBW.js";import"./chunk-NP4ZBNYK.js";import"./chunk-5ASSEXHM.js";import"./chunk-HJ72RFY7.js";import"./chunk-PGHT7LYN.js";import"./chunk-J6NQI5C6.js";
import"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
