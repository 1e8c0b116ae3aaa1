import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-K37YH3IE.js";import"./chunk-THOFJUPI.js";import"./chunk-PGHT7LYN.js";import"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
