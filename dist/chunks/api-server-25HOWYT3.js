import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-73XFFAHM.js";import"./chunk-2GGVZEEM.js";import"./chunk-4KJ67SNN.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
