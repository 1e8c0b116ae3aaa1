import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-3GFQUPFL.js";import"./chunk-UXMUGHP4.js";import"./chunk-5ICDLC64.js";import"./chunk-KGZ45PLM.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-DM2I3X2H.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
