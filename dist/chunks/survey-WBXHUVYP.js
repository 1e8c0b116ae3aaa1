import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf}from"./chunk-NQIO2MVZ.js";import"./chunk-P6MSBP5F.js";import"./chunk-BAQU7NGA.js";import"./chunk-Y3LFUDU7.js";import"./chunk-ZOJF5YPK.js";
import"./chunk-CXUKZ5CY.js";import"./chunk-PSLPYEVN.js";import"./chunk-U3ALJVRD.js";import"./chunk-5PQY57GL.js";import"./chunk-BZ5TF5TW.js";import"./chunk-SB2POVOK.js";
import"./chunk-JEUYG53Z.js";import"./chunk-5277OPWC.js";import"./chunk-I32VVB2B.js";import"./chunk-FWNYF2IG.js";import"./chunk-QBKT4Q3A.js";import"./chunk-STU6LNRA.js";
import"./chunk-UPV4KSHE.js";import"./chunk-WUJ47YWG.js";import"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{deadPatternsIn,declarationOfOwner,ownersOf,surveyOf};
