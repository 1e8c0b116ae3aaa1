import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-TF6IDNRR.js";import"./chunk-OVBUFNN2.js";import"./chunk-PGHT7LYN.js";import"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
