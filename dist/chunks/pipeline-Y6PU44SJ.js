import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-2RBQQJ7C.js";import"./chunk-Z3A4URUM.js";import"./chunk-RY6EWMFV.js";import"./chunk-ZVSZ7F6Z.js";import"./chunk-3P67RUHV.js";import"./chunk-AX3UGDYG.js";
import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{c as checkInPipeline,b as jobSubject,a as pipelineSubject};
