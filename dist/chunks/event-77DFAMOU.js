import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-IEVM3JDS.js";import"./chunk-O6ZHT5BZ.js";import"./chunk-PGHT7LYN.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
