import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-IV2FVMNA.js";import"./chunk-QK6PW76S.js";import"./chunk-PGHT7LYN.js";import"./chunk-XZYV2YDB.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
