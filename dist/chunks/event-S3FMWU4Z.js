import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-MOLYDVNQ.js";import"./chunk-S7O7XTLN.js";import"./chunk-PGHT7LYN.js";import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
