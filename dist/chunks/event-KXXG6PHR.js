import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-ZKTV4G2D.js";import"./chunk-WEXSJ5SB.js";import"./chunk-PGHT7LYN.js";import"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
