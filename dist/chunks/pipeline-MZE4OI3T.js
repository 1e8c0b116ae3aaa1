import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-LW3Y4V5E.js";import"./chunk-GLGKTS2W.js";import"./chunk-QOKFVOVY.js";import"./chunk-2BKHQ6NK.js";import"./chunk-PGHT7LYN.js";import"./chunk-XJHSDMBO.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
