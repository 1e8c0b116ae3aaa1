import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionsPipeline}from"./chunk-BTH7TLNE.js";import"./chunk-YKKKQII2.js";import"./chunk-S2CYBEWY.js";import"./chunk-AVZUGNFV.js";import"./chunk-BPI6DZUN.js";import"./chunk-TQAJ47UG.js";
import"./chunk-FMEWO3JI.js";import"./chunk-PELRCKNP.js";import"./chunk-B2ME3KD4.js";import"./chunk-OXGISADN.js";import"./chunk-P6R4UBRH.js";export{actionsPipeline};
