import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-GYH46R6R.js";import"./chunk-5AYSLK5W.js";import"./chunk-PGHT7LYN.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
