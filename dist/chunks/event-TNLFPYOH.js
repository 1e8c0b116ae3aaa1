import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-E3YTHBEG.js";import"./chunk-QBNAJS54.js";import"./chunk-PGHT7LYN.js";import"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
