import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-7TQGR265.js";import"./chunk-Y3P5IQ6I.js";import"./chunk-PGHT7LYN.js";import"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
