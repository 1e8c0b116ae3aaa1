import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-IGPN6GCJ.js";import"./chunk-NPK4QPKM.js";import"./chunk-EEFQPA7B.js";import"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
