import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-B47LUBUM.js";import"./chunk-KLXF57D6.js";import"./chunk-PGHT7LYN.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
