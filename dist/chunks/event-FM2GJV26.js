import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-EP2YTQFR.js";import"./chunk-T4OY7NM5.js";import"./chunk-PGHT7LYN.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
