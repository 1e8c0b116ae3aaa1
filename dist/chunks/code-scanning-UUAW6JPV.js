import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-VWWCFC53.js";import"./chunk-IBQTWKTS.js";import"./chunk-DLZXYKTW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
