import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-Y3KCX7P4.js";import"./chunk-37AC3ZRW.js";import"./chunk-PGHT7LYN.js";import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
