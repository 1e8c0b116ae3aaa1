import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-62PSXFVL.js";import"./chunk-HNMZBMDX.js";import"./chunk-GVK4W5PV.js";import"./chunk-RY6EWMFV.js";import"./chunk-PGHT7LYN.js";import"./chunk-KNHJK4MH.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
