import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-5LPLFYWQ.js";import"./chunk-SPJEJ37U.js";import"./chunk-5FBS7FYR.js";import"./chunk-W3KMN4NH.js";import"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
