import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-YDVCDZ7K.js";import"./chunk-BWC4BDUD.js";import"./chunk-PGHT7LYN.js";import"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
