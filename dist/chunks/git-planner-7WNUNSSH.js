import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor}from"./chunk-LZNXPXYV.js";import"./chunk-WFNFPYVN.js";import"./chunk-LETR6CLY.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-AMZHKBFH.js";import"./chunk-YSLZRSDM.js";import"./chunk-NKOT6S3B.js";import"./chunk-QVBTPN3I.js";import"./chunk-HVDJHHIU.js";import"./chunk-N26JAJF6.js";
import"./chunk-U3NOOIGF.js";import"./chunk-7IOGPF4G.js";import"./chunk-NLSMPS6M.js";import"./chunk-5PQY57GL.js";import"./chunk-BZ5TF5TW.js";import"./chunk-22FYIF4C.js";
import"./chunk-7EZVX6LE.js";import"./chunk-J6TYZG7E.js";import"./chunk-I32VVB2B.js";import"./chunk-QBKT4Q3A.js";import"./chunk-CXUKZ5CY.js";import"./chunk-5277OPWC.js";
import"./chunk-FWNYF2IG.js";import"./chunk-XBFFIKGC.js";import"./chunk-HTBZ7XDS.js";import"./chunk-AP7VMYX7.js";import"./chunk-PELRCKNP.js";import"./chunk-P6R4UBRH.js";export{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor};
