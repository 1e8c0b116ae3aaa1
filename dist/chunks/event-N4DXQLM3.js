import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-GVK4W5PV.js";import"./chunk-RY6EWMFV.js";import"./chunk-PGHT7LYN.js";import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
