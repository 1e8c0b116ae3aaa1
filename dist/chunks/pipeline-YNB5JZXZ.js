import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-E73WWGGO.js";import"./chunk-H3E2EBC5.js";import"./chunk-54SAR6VK.js";import"./chunk-MIHKRDYY.js";import"./chunk-FSOZLTPX.js";import"./chunk-PGHT7LYN.js";
import"./chunk-ASRMTU6Z.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
