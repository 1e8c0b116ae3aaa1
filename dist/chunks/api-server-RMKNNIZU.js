import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-XKRBKCMQ.js";import"./chunk-OO5NDZW4.js";import"./chunk-7423JS4Y.js";import"./chunk-7DIUJI5W.js";import"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as ApiServer,a as ConflictError};
