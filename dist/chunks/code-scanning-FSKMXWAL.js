import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{codeQualityOf,sarifOf}from"./chunk-NNBZ2W6R.js";import"./chunk-X4BWYUFA.js";import"./chunk-4EPXNRJE.js";import"./chunk-SOXI363C.js";import"./chunk-LFN3WWBR.js";import"./chunk-2MT2NR4S.js";
import"./chunk-LEQVNUGM.js";import"./chunk-OYHB2E5F.js";import"./chunk-JSXNDOA2.js";import"./chunk-6HDRXNXE.js";import"./chunk-XFFNB4JD.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{codeQualityOf,sarifOf};
