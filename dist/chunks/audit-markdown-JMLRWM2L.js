import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-FIPXDJFJ.js";import"./chunk-OB33VYL6.js";import"./chunk-QSHDPH5E.js";import"./chunk-7WGPUDIZ.js";import"./chunk-NNGMOTAG.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
