import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-LV6AQXJP.js";import"./chunk-KNAIAY76.js";import"./chunk-2WKI4LV6.js";import"./chunk-YJ34ZMYA.js";import"./chunk-PGHT7LYN.js";import"./chunk-ATFV5UCF.js";
import"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
