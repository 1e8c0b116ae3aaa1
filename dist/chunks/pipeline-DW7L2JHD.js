import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-MHRC5WZM.js";import"./chunk-GZYECVJA.js";import"./chunk-ZO5AKH6E.js";import"./chunk-ZGKODNC6.js";import"./chunk-PGHT7LYN.js";import"./chunk-GNJSUJYR.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
