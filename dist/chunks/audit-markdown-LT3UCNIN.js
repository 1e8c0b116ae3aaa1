import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-UUSDVHHM.js";import"./chunk-3GSMI2RF.js";import"./chunk-BXUHZ4FJ.js";import"./chunk-7JDL2KQ2.js";import"./chunk-JR7RPYMH.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-H3CSHIBS.js";import"./chunk-KD56KUGC.js";import"./chunk-MKN6ZAOK.js";import"./chunk-J3UQWMQL.js";import"./chunk-XEXJKNYD.js";import"./chunk-7ZCY7544.js";
import"./chunk-423QT5PZ.js";import"./chunk-3RHNK7QR.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
