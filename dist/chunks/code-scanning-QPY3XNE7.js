import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{codeQualityOf,sarifOf}from"./chunk-VKN5EK2T.js";import"./chunk-X4BWYUFA.js";import"./chunk-HAB74KEJ.js";import"./chunk-OEK5FTTL.js";import"./chunk-BPI6DZUN.js";import"./chunk-THRC6HTW.js";
import"./chunk-PELRCKNP.js";import"./chunk-OXGISADN.js";import"./chunk-P6R4UBRH.js";export{codeQualityOf,sarifOf};
