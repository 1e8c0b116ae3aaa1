import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-I62NNXS2.js";import"./chunk-ESRTQOHN.js";import"./chunk-IHVLKJTV.js";import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{b as codeQualityOf,a as sarifOf};
