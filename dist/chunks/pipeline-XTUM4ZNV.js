import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-3PTW5MVU.js";import"./chunk-RDCI4RIA.js";import"./chunk-AV6AUTL6.js";import"./chunk-ID7HSYWH.js";import"./chunk-PGHT7LYN.js";import"./chunk-FSOZLTPX.js";
import"./chunk-77D6ZHVI.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
