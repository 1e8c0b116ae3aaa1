import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-XOBKXPNX.js";import"./chunk-GFXD47AH.js";import"./chunk-PEOPPXD6.js";import"./chunk-OJ7ZU55F.js";import"./chunk-PGHT7LYN.js";import"./chunk-DMTJ4BNY.js";
import"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
