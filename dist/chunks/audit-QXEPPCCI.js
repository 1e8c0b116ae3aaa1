import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-RQK5XWGY.js";import"./chunk-JVD6HY56.js";import"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";import"./chunk-JLKOASNU.js";import"./chunk-ACFJ44XA.js";
import"./chunk-L3RCW4LZ.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{audit};
