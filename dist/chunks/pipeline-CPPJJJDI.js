import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-XLQONYUK.js";import"./chunk-QDFRVYA3.js";import"./chunk-D6CJ3R2E.js";import"./chunk-NAX7UBTV.js";import"./chunk-PGHT7LYN.js";import"./chunk-43UCK6QI.js";
import"./chunk-JPPC3ULB.js";export{a as actionsPipeline};
