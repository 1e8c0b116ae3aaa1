import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-P3QVGCCA.js";import"./chunk-3C6YLUIM.js";import"./chunk-XTQ4UIUQ.js";import"./chunk-4KRG6MOO.js";import"./chunk-77D6ZHVI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
