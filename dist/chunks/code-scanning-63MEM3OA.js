import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-4ZGCTYHP.js";import"./chunk-HJ3ERWKH.js";import"./chunk-NNGMOTAG.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
