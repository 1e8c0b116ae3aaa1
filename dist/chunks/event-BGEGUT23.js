import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-PPMT7WMF.js";import"./chunk-SFONSQOM.js";import"./chunk-PGHT7LYN.js";import"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
