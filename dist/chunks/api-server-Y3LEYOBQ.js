import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-WVFYAH7D.js";import"./chunk-COVLD76G.js";import"./chunk-XLRYC7QH.js";import"./chunk-HEEWIDUR.js";import"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
