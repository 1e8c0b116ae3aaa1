import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ZIPYW63W.js";import"./chunk-UDYTCWBG.js";import"./chunk-5AYSLK5W.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
