import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-JUPUGMMS.js";import"./chunk-H74TXFLI.js";import"./chunk-IQILTBFD.js";import"./chunk-OB3S27SM.js";import"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
