import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-OTA4VLSA.js";import"./chunk-7XSOVTIP.js";import"./chunk-7UI2V4AP.js";import"./chunk-2TIYZ53H.js";import"./chunk-O264HCTK.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-TXTQD5Y7.js";import"./chunk-SOXI363C.js";import"./chunk-37HMMCZJ.js";import"./chunk-7R2CX5FR.js";import"./chunk-J3UQWMQL.js";import"./chunk-7ZCY7544.js";
import"./chunk-423QT5PZ.js";import"./chunk-EK4KJRQU.js";import"./chunk-MU7G7NPR.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
