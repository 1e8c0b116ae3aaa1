import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-AVGNOVZ4.js";import"./chunk-ERDWRQ4A.js";import"./chunk-3P5XNEK6.js";import"./chunk-4GP62DSA.js";import"./chunk-2K4VMT3X.js";import"./chunk-SOXI363C.js";
import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import"./chunk-JUMHWGTV.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
