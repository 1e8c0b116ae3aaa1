import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protect}from"./chunk-MK7AGEFY.js";import"./chunk-2DRCARVE.js";import"./chunk-ZJ2ZNS76.js";import"./chunk-LEQVNUGM.js";import"./chunk-OYHB2E5F.js";import"./chunk-JSXNDOA2.js";
import"./chunk-6HDRXNXE.js";import"./chunk-XFFNB4JD.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{protect};
