import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-DSK73ZCJ.js";import"./chunk-WRBQ3I56.js";import"./chunk-PGHT7LYN.js";import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
