import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-V4JHH34Q.js";import"./chunk-WAQ3W3H5.js";import"./chunk-452EF4D3.js";import"./chunk-3RLEPETD.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
