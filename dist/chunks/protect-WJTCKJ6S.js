import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-HBCJMV76.js";import"./chunk-ZPGEB77B.js";import"./chunk-LKTYZOZG.js";import"./chunk-YTUMUFQO.js";import"./chunk-WH6VFEBF.js";import"./chunk-JL6DHR6L.js";
import"./chunk-IJ62YEEX.js";import"./chunk-FDOCFK7S.js";import"./chunk-QMS6LIL6.js";import"./chunk-CFVPL5VZ.js";import"./chunk-5ZQQXCDB.js";import"./chunk-BM3V77PR.js";
import"./chunk-QO5BQI2L.js";import"./chunk-YTRDMB7V.js";import"./chunk-J7752P4A.js";import"./chunk-AA24LHZ2.js";import"./chunk-DLZXYKTW.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
