import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-4PQCC3BI.js";import"./chunk-VXQX3EOI.js";import"./chunk-MRHCTOSN.js";import"./chunk-VAAW5SN5.js";import"./chunk-PGHT7LYN.js";import"./chunk-5BWEENW6.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
