import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-IHWSJWJT.js";import"./chunk-QGO37HHR.js";import"./chunk-TPG7H3KO.js";import"./chunk-YSLZRSDM.js";import"./chunk-RY2F46VL.js";import"./chunk-QKPECDMM.js";
import"./chunk-APDKEB6T.js";import"./chunk-SOXI363C.js";import"./chunk-GWTZD3DU.js";import"./chunk-64JFFJ77.js";import"./chunk-HVDJHHIU.js";import"./chunk-BZ5TF5TW.js";
import"./chunk-7EZVX6LE.js";import"./chunk-J6TYZG7E.js";import"./chunk-I32VVB2B.js";import"./chunk-QBKT4Q3A.js";import"./chunk-CXUKZ5CY.js";import"./chunk-5277OPWC.js";
import"./chunk-FWNYF2IG.js";import"./chunk-HTBZ7XDS.js";import"./chunk-AP7VMYX7.js";import"./chunk-PELRCKNP.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
