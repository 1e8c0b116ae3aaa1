import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-QC5NFQHB.js";import"./chunk-EDIJMCUP.js";import"./chunk-E747Y3W6.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditText};
