import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-NCYRECI3.js";import"./chunk-Q7OH74DD.js";import"./chunk-7CYJGSPL.js";import"./chunk-YPKBRGQY.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
