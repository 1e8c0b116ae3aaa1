import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionsPipeline}from"./chunk-5MKMDTUT.js";import"./chunk-TARBEPZC.js";import"./chunk-S2CYBEWY.js";import"./chunk-AVZUGNFV.js";import"./chunk-FMEWO3JI.js";import"./chunk-TQAJ47UG.js";
import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-P6R4UBRH.js";export{actionsPipeline};
