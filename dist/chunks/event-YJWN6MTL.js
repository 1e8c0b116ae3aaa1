import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-BGJKT44Q.js";import"./chunk-ZVMKPXP4.js";import"./chunk-PGHT7LYN.js";import"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
