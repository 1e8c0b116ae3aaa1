import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-EGQCVUUM.js";import"./chunk-UFG7WYE2.js";import"./chunk-SL47WG72.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
