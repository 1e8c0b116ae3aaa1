import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{codeQualityOf,sarifOf}from"./chunk-UMYDNIVQ.js";import"./chunk-X4BWYUFA.js";import"./chunk-UTAKVLDY.js";import"./chunk-OEK5FTTL.js";import"./chunk-BPI6DZUN.js";import"./chunk-IP6YHTX2.js";
import"./chunk-OXGISADN.js";import"./chunk-PELRCKNP.js";import"./chunk-P6R4UBRH.js";export{codeQualityOf,sarifOf};
