import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-L2NYJOPH.js";import"./chunk-JQ4HTZAU.js";import"./chunk-SRTX2U4U.js";import"./chunk-UWM6BOHM.js";import"./chunk-SOXI363C.js";import"./chunk-JOIFE7NC.js";
import"./chunk-GWTZD3DU.js";import"./chunk-6RTYDZI7.js";import"./chunk-Y5H7RZEV.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
