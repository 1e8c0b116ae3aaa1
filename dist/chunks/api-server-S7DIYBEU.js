import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-S7OUXSDE.js";import"./chunk-YFGPEKDC.js";import"./chunk-WAGCYOAO.js";import"./chunk-TQBSBI45.js";import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
