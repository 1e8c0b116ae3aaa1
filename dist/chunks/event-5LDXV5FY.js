import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-QOKFVOVY.js";import"./chunk-2BKHQ6NK.js";import"./chunk-PGHT7LYN.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
