import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-2V4MJTGQ.js";import"./chunk-BUJE3A5Z.js";import"./chunk-B47LUBUM.js";import"./chunk-KLXF57D6.js";import"./chunk-PGHT7LYN.js";import"./chunk-SQOPX4UY.js";
import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
