import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-TSKQOLZO.js";import"./chunk-E6XFXUIN.js";import"./chunk-ZIDY5FSH.js";import"./chunk-GCW222QT.js";import"./chunk-SOXI363C.js";import"./chunk-K4LUREQM.js";
import"./chunk-HOI2K7YA.js";import"./chunk-423QT5PZ.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
