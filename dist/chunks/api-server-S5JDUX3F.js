import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-EESNBWT3.js";import"./chunk-KFIUJR5L.js";import"./chunk-QV4IJ64K.js";import"./chunk-SZJ7EH3E.js";import"./chunk-XYSTUOXB.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
