import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-7HMG7X76.js";import"./chunk-Y3KCX7P4.js";import"./chunk-NQH7SSE3.js";import"./chunk-37AC3ZRW.js";import"./chunk-PGHT7LYN.js";import"./chunk-4RT6JRJV.js";
import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
