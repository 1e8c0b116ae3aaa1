import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-THHLEK3R.js";import"./chunk-I7XBUCM4.js";import"./chunk-DB4DRM5U.js";import"./chunk-ZI732QPU.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-NNGMOTAG.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
