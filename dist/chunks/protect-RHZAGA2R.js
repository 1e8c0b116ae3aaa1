import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protect}from"./chunk-VVTH3RKZ.js";import"./chunk-6KDYGLU4.js";import"./chunk-IH6WIETT.js";import"./chunk-DAHN7OYT.js";import"./chunk-T5U2K6DL.js";import"./chunk-N5WQWVSI.js";
import"./chunk-JPQVBSOY.js";import"./chunk-MUEXCTZL.js";import"./chunk-FVIXAZLU.js";import"./chunk-VGNN5DPX.js";import"./chunk-CJZTQOFA.js";import"./chunk-7UGMOCF3.js";
import"./chunk-4SOIYI3Q.js";import"./chunk-WEOQ7LYI.js";import"./chunk-FR4UDTZ6.js";import"./chunk-PHBXHN6M.js";import"./chunk-ZIWGLHMT.js";import"./chunk-37465FO7.js";
import"./chunk-5Q4ELQCD.js";import"./chunk-FYXV37MS.js";import"./chunk-BMKWUMP6.js";import"./chunk-QVBTPN3I.js";import"./chunk-6TLLRHX2.js";import"./chunk-UYY7FMS6.js";
import"./chunk-336SEQOX.js";import"./chunk-BQJ2BJRQ.js";import"./chunk-SYK5F3TD.js";import"./chunk-I32VVB2B.js";import"./chunk-OEK5FTTL.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-BPI6DZUN.js";import"./chunk-7M2MB6BO.js";import"./chunk-IP6YHTX2.js";import"./chunk-5GK66QW6.js";import"./chunk-OXGISADN.js";import"./chunk-PELRCKNP.js";
import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{protect};
