import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-L76IO4GU.js";import"./chunk-DGA6CGNA.js";import"./chunk-EEXQHGC7.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
