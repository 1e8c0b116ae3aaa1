import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-HBCOZQBG.js";import"./chunk-YTYEFKGV.js";import"./chunk-F5DDJ4IB.js";import"./chunk-7I5IAC4Z.js";import"./chunk-PGHT7LYN.js";import"./chunk-LGIXNNPS.js";
import"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
