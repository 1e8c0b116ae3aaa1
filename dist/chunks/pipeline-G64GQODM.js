import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HHED7NH7.js";import"./chunk-6MRUAEVX.js";import"./chunk-HECOC4CN.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
