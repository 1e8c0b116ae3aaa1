import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-BMHUUQSM.js";import"./chunk-W7ABULEA.js";import"./chunk-ZIDY5FSH.js";import"./chunk-TXTQD5Y7.js";import"./chunk-SOXI363C.js";import"./chunk-O4SNCXM5.js";
import"./chunk-7ZCY7544.js";import"./chunk-423QT5PZ.js";import"./chunk-EK4KJRQU.js";import"./chunk-MU7G7NPR.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
