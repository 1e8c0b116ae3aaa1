import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-OBUUGG2V.js";import"./chunk-OGJOAMSM.js";import"./chunk-UWM6BOHM.js";import"./chunk-GWTZD3DU.js";import"./chunk-6RTYDZI7.js";import"./chunk-RJR2JHAS.js";
import"./chunk-MCTVFIBR.js";import"./chunk-Y5H7RZEV.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
