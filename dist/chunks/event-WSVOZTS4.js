import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-JJ2AJTXB.js";import"./chunk-UTG77H4K.js";import"./chunk-PGHT7LYN.js";import"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
