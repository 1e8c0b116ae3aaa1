import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-OKVDPDRO.js";import"./chunk-NAMSF72S.js";import"./chunk-TYPEH4QT.js";import"./chunk-2ANTZWIW.js";import"./chunk-XTYIHQV3.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
