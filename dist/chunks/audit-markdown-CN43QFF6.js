import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{renderAuditMarkdown}from"./chunk-TBTW2II7.js";import"./chunk-E6XFXUIN.js";import"./chunk-H2WDLR3D.js";import"./chunk-IN7LXJ6F.js";import"./chunk-FJV6XMAW.js";import"./chunk-ZIDY5FSH.js";
import"./chunk-GCW222QT.js";import"./chunk-SOXI363C.js";import"./chunk-K4LUREQM.js";import"./chunk-HOI2K7YA.js";import"./chunk-423QT5PZ.js";import"./chunk-WKT64PA6.js";
import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{renderAuditMarkdown};
