import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-7T42AYYV.js";import"./chunk-RKTBTGXU.js";import"./chunk-7SOZUZEM.js";import"./chunk-N3SKUPGJ.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-DLZXYKTW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
