import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-Q5VDO4W6.js";import"./chunk-GINEXMYM.js";import"./chunk-HZMHA6OO.js";import"./chunk-JP527PEK.js";import"./chunk-SOXI363C.js";import"./chunk-DAHN7OYT.js";
import"./chunk-FR4UDTZ6.js";import"./chunk-37465FO7.js";import"./chunk-GWTZD3DU.js";import"./chunk-Q22C7FNZ.js";import"./chunk-FYXV37MS.js";import"./chunk-6TLLRHX2.js";
import"./chunk-UYY7FMS6.js";import"./chunk-336SEQOX.js";import"./chunk-BQJ2BJRQ.js";import"./chunk-SYK5F3TD.js";import"./chunk-I32VVB2B.js";import"./chunk-OEK5FTTL.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-BPI6DZUN.js";import"./chunk-IP6YHTX2.js";import"./chunk-OXGISADN.js";import"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";
import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
