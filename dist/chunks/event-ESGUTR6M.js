import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-VLXPHAEW.js";import"./chunk-EEXQHGC7.js";import"./chunk-PGHT7LYN.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
