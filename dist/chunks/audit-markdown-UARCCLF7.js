import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-SRR346LK.js";import"./chunk-QC4TSA4S.js";import"./chunk-HSKGNNXH.js";import"./chunk-IBFBYXXV.js";import"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
