import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-VXQX3EOI.js";import"./chunk-VAAW5SN5.js";import"./chunk-PGHT7LYN.js";import"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
