import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-PQ3W674O.js";import"./chunk-ZKTV4G2D.js";import"./chunk-3JDPFL72.js";import"./chunk-WEXSJ5SB.js";import"./chunk-PGHT7LYN.js";import"./chunk-YBO5SHBZ.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
