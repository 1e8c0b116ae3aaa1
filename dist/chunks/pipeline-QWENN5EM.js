import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionsPipeline}from"./chunk-Y7WRCGMK.js";import"./chunk-DZQKTMOD.js";import"./chunk-AQD3R7QT.js";import"./chunk-4GPM66EM.js";import"./chunk-BPI6DZUN.js";import"./chunk-TQAJ47UG.js";
import"./chunk-OXGISADN.js";import"./chunk-FMEWO3JI.js";import"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{actionsPipeline};
