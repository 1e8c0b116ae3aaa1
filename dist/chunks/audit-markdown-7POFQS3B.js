import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-6J23KUXX.js";import"./chunk-PBTYUZD7.js";import"./chunk-XLAXROQV.js";import"./chunk-LI2FIG4L.js";import"./chunk-SOXI363C.js";import"./chunk-MVQG27HC.js";
import"./chunk-7QDH5HX5.js";import"./chunk-L3RCW4LZ.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
