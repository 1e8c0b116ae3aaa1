import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{fleetAt}from"./chunk-P647TFW3.js";import"./chunk-LYRW3LCB.js";import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";import"./chunk-L3RCW4LZ.js";import"./chunk-JRW55SH3.js";
import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{fleetAt};
