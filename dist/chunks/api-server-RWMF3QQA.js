import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-77LCWUYB.js";import"./chunk-AY6WFG5F.js";import"./chunk-BWONGCKS.js";import"./chunk-G265UANM.js";import"./chunk-UW3W5WYW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
