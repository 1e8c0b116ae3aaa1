import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-LXB4UECZ.js";import"./chunk-FI5PYVWB.js";import"./chunk-T4OY7NM5.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
