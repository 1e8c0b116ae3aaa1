import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{namesAChange,pullOf,readEvent,runOf}from"./chunk-AQD3R7QT.js";import"./chunk-4GPM66EM.js";import"./chunk-TQAJ47UG.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{namesAChange,pullOf,readEvent,runOf};
