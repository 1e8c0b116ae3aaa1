import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-5QFLO6BJ.js";import"./chunk-EDIJMCUP.js";import"./chunk-QF2YL4FB.js";import"./chunk-E747Y3W6.js";import"./chunk-L7S4THGW.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
