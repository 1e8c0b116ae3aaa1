import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-LPHZ4IFP.js";import"./chunk-RK4W56II.js";import"./chunk-WOCVK62E.js";import"./chunk-RE5QE4LB.js";import"./chunk-JR7RPYMH.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-H3CSHIBS.js";import"./chunk-KD56KUGC.js";import"./chunk-MKN6ZAOK.js";import"./chunk-J3UQWMQL.js";import"./chunk-ADBFAWWQ.js";import"./chunk-7ZCY7544.js";
import"./chunk-423QT5PZ.js";import"./chunk-3RHNK7QR.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
