import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-4AQ3DG5G.js";import"./chunk-LO2PTZSW.js";import"./chunk-D7NRD7ZN.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
