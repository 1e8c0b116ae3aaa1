import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-L7ASXNXH.js";import"./chunk-E3F2QQV4.js";import"./chunk-LTQB6RFL.js";import"./chunk-L2CJIQK5.js";import"./chunk-BSZZLJJS.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
