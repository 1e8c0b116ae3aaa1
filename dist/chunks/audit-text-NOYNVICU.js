import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-LTARWNL3.js";import"./chunk-7UP2RH5N.js";import"./chunk-BAQU7NGA.js";import"./chunk-Y3LFUDU7.js";import"./chunk-W3IGI5JX.js";import"./chunk-U4KDB2NG.js";
import"./chunk-SOXI363C.js";import"./chunk-GWTZD3DU.js";import"./chunk-BBEQFQUD.js";import"./chunk-ZOJF5YPK.js";import"./chunk-CXUKZ5CY.js";import"./chunk-BZ5TF5TW.js";
import"./chunk-SB2POVOK.js";import"./chunk-JEUYG53Z.js";import"./chunk-5277OPWC.js";import"./chunk-I32VVB2B.js";import"./chunk-FWNYF2IG.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-STU6LNRA.js";import"./chunk-WUJ47YWG.js";import"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
