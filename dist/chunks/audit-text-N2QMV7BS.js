import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-LZQZIWTG.js";import"./chunk-3GSMI2RF.js";import"./chunk-ZIDY5FSH.js";import"./chunk-H3CSHIBS.js";import"./chunk-KD56KUGC.js";import"./chunk-XEXJKNYD.js";
import"./chunk-7ZCY7544.js";import"./chunk-423QT5PZ.js";import"./chunk-3RHNK7QR.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
