import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-MERT4I27.js";import"./chunk-MOGJ4L4K.js";import"./chunk-PGHT7LYN.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
