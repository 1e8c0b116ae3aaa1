import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-UUBSXNZJ.js";import"./chunk-U7XQVGE7.js";import"./chunk-PGHT7LYN.js";import"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
