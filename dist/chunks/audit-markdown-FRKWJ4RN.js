import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-D7RSMY2V.js";import"./chunk-UAWZPHU2.js";import"./chunk-DD7JOA7I.js";import"./chunk-X4JJTQRH.js";import"./chunk-SOXI363C.js";import"./chunk-2MT2NR4S.js";
import"./chunk-LEQVNUGM.js";import"./chunk-XFFNB4JD.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
