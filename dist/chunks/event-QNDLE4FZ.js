import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-BVO4H4SO.js";import"./chunk-CZAU5NBU.js";import"./chunk-PGHT7LYN.js";import"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
