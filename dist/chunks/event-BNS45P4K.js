import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-D6CJ3R2E.js";import"./chunk-NAX7UBTV.js";import"./chunk-PGHT7LYN.js";import"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
