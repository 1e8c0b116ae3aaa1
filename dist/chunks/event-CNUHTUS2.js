import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-EAKIE5FL.js";import"./chunk-MHRSTO77.js";import"./chunk-PGHT7LYN.js";import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
