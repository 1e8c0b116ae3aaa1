import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-MYYWXOL3.js";import"./chunk-3YFIJYUW.js";import"./chunk-5V7P6LQH.js";import"./chunk-ATFV5UCF.js";import"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
