import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-452EF4D3.js";import"./chunk-3RLEPETD.js";import"./chunk-PGHT7LYN.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
