import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-I7GQ6INU.js";import"./chunk-57NYIZTP.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
