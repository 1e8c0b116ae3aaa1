import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-E33OSWBK.js";import"./chunk-X44DHAXU.js";import"./chunk-C46WEQ6W.js";import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
