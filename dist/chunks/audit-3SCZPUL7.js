import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-YCI4Q3ME.js";import"./chunk-ZJ2ZNS76.js";import"./chunk-2MT2NR4S.js";import"./chunk-LEQVNUGM.js";import"./chunk-JSXNDOA2.js";import"./chunk-6HDRXNXE.js";
import"./chunk-XFFNB4JD.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
