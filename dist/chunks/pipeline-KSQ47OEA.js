import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-WN5WRWYT.js";import"./chunk-AEC5PGI6.js";import"./chunk-NTXZWJ6O.js";import"./chunk-7SQJZHWL.js";import"./chunk-FSOZLTPX.js";import"./chunk-PGHT7LYN.js";
import"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
