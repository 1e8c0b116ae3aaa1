import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-KUGF4MQZ.js";import"./chunk-PIFJ4OPI.js";import"./chunk-PGHT7LYN.js";import"./chunk-E3EC2XTL.js";import"./chunk-TTBYDV73.js";import"./chunk-VGCX3JYR.js";
import"./chunk-EQZWQS5Y.js";import"./chunk-I62EWZGU.js";import"./chunk-TNX5VGBD.js";import"./chunk-BD53GBNO.js";import"./chunk-CJXGWW7L.js";import"./chunk-JZ7KEAPD.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as namesAChange,a as pullOf,d as readEvent,b as runOf};
