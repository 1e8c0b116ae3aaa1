import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-O372CARM.js";import"./chunk-7NVF7VGQ.js";import"./chunk-VEKURUXY.js";import"./chunk-DLZXYKTW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as renderAuditText};
