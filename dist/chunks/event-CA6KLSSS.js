import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-YMQ7BXGU.js";import"./chunk-3KCIHH2F.js";import"./chunk-PGHT7LYN.js";import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
