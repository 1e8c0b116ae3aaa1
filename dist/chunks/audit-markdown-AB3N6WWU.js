import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-OEM7V2MT.js";import"./chunk-KBQL5CPP.js";import"./chunk-VEHZWEYB.js";import"./chunk-TN2J34MA.js";import"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{a as renderAuditMarkdown};
