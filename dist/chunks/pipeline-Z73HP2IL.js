import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-EL5VHD7O.js";import"./chunk-O6ZHT5BZ.js";import"./chunk-6C4O3SED.js";import"./chunk-7RT2PXOI.js";import"./chunk-7ZQC7DJO.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
