import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-S6JVJHF7.js";import"./chunk-KRBUBC7B.js";import"./chunk-E3EC2XTL.js";import"./chunk-TTBYDV73.js";import"./chunk-VGCX3JYR.js";import"./chunk-EQZWQS5Y.js";
import"./chunk-I62EWZGU.js";import"./chunk-TNX5VGBD.js";import"./chunk-BD53GBNO.js";import"./chunk-CJXGWW7L.js";import"./chunk-JZ7KEAPD.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
