import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{replay}from"./chunk-ZIYA367S.js";import"./chunk-SVD26LXI.js";import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import"./chunk-YMTMMZYI.js";
import"./chunk-I6J3KJBH.js";import"./chunk-3KFY5CCT.js";import"./chunk-JUMHWGTV.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{replay};
