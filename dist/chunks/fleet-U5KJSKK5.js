import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{fleetAt}from"./chunk-WWLIFPB2.js";import"./chunk-YMTMMZYI.js";import"./chunk-I6J3KJBH.js";import"./chunk-3KFY5CCT.js";import"./chunk-JUMHWGTV.js";import"./chunk-JRW55SH3.js";
import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";export{fleetAt};
