import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-QPNTZCAH.js";import"./chunk-YDVCDZ7K.js";import"./chunk-X53PHUFE.js";import"./chunk-BWC4BDUD.js";import"./chunk-PGHT7LYN.js";import"./chunk-JPL5CO6T.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
