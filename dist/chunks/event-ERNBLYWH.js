import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-ZQALU2I4.js";import"./chunk-D7NRD7ZN.js";import"./chunk-PGHT7LYN.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
