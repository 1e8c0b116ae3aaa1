import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-VS4MQOWE.js";import"./chunk-3LLAN5RA.js";import"./chunk-KCX5TGI4.js";import"./chunk-SSIVOMTD.js";import"./chunk-FJV6XMAW.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-6UY7TV27.js";import"./chunk-SOXI363C.js";import"./chunk-LI43ILK4.js";import"./chunk-NW7B6O42.js";import"./chunk-423QT5PZ.js";import"./chunk-WKT64PA6.js";
import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
