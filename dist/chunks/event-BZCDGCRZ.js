import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-W43KGEDL.js";import"./chunk-HLK2JXYA.js";import"./chunk-PGHT7LYN.js";import"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
