import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditText}from"./chunk-EUK5BR2S.js";import"./chunk-7O2Y3RFD.js";import"./chunk-5EW7ADPD.js";import"./chunk-FIOXOHEY.js";import"./chunk-CWRZEYSQ.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-NJ2H62LA.js";import"./chunk-46S6E266.js";import"./chunk-3ZPADIH2.js";import"./chunk-AYTVZD6J.js";import"./chunk-I32VVB2B.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-YHLH5DZ6.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditText};
