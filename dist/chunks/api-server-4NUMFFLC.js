import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-KQR7NH6C.js";import"./chunk-7Y2OYK5T.js";import"./chunk-NOWSTHHR.js";import"./chunk-4RT6JRJV.js";import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
