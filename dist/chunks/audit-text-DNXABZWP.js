import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-AWWA4X35.js";import"./chunk-3LLAN5RA.js";import"./chunk-ZIDY5FSH.js";import"./chunk-6UY7TV27.js";import"./chunk-SOXI363C.js";import"./chunk-LI43ILK4.js";
import"./chunk-NW7B6O42.js";import"./chunk-423QT5PZ.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
