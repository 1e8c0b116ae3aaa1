import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-F2W37YBP.js";import"./chunk-GZYECVJA.js";import"./chunk-ZGKODNC6.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{a as apiOf,b as gitlabPipeline};
