import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{namesAChange,pullOf,readEvent,runOf}from"./chunk-S2CYBEWY.js";import"./chunk-AVZUGNFV.js";import"./chunk-TQAJ47UG.js";import"./chunk-B2ME3KD4.js";import"./chunk-P6R4UBRH.js";export{namesAChange,pullOf,readEvent,runOf};
