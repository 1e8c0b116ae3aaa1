import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-6G6JYSJA.js";import"./chunk-TE5ZDLJR.js";import"./chunk-MHRSTO77.js";import"./chunk-PENJP2SF.js";import"./chunk-PY3BG65C.js";import"./chunk-DOKOZW66.js";
import"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
