import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-BWN6LMSG.js";import"./chunk-TJJPK76Z.js";import"./chunk-PGHT7LYN.js";import"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
