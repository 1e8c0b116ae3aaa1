import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-YRZ4YVO4.js";import"./chunk-QXPXKPP7.js";import"./chunk-PGHT7LYN.js";import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
