import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-CBCF6R3V.js";import"./chunk-L7X5I5C7.js";import"./chunk-3IZLQISE.js";import"./chunk-JBCAET57.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditText};
