import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-GGO7Q7FN.js";import"./chunk-JUW6ZTSB.js";import"./chunk-PGHT7LYN.js";import"./chunk-OJF63N4N.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
