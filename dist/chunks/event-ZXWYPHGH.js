import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-PLBMYCDF.js";import"./chunk-YO5AOTL3.js";import"./chunk-PGHT7LYN.js";import"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
