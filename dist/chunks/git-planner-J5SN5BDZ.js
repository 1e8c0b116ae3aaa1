import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor}from"./chunk-NEZALFYX.js";import"./chunk-G2FOD3NN.js";import"./chunk-6YJANT3T.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-FIOXOHEY.js";import"./chunk-SREKN3OV.js";import"./chunk-43TJW6D7.js";import"./chunk-NJ2H62LA.js";import"./chunk-HQNV4MDG.js";import"./chunk-UT4KSIUU.js";
import"./chunk-DVJK7L7W.js";import"./chunk-46S6E266.js";import"./chunk-VGLXV4XQ.js";import"./chunk-3ZPADIH2.js";import"./chunk-AYTVZD6J.js";import"./chunk-I32VVB2B.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-MHZUDK5T.js";import"./chunk-R7DS54TD.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-63TFMRJX.js";
import"./chunk-YHLH5DZ6.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{asErrorPlan,gitPlanner,planAsSeen,planningFor,workspaceFor};
