import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-DPOPTY76.js";import"./chunk-LLXXY2GT.js";import"./chunk-K5JSG4LD.js";import"./chunk-FJV6XMAW.js";import"./chunk-ZIDY5FSH.js";import"./chunk-VUWR2RCN.js";
import"./chunk-DVJK7L7W.js";import"./chunk-QBKT4Q3A.js";import"./chunk-7Y6MIDFW.js";import"./chunk-KXJ34X55.js";import"./chunk-K4LUREQM.js";import"./chunk-HOI2K7YA.js";
import"./chunk-423QT5PZ.js";import"./chunk-WKT64PA6.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-LK54V34I.js";import"./chunk-SA4DKYL7.js";
import"./chunk-P6R4UBRH.js";export{audit};
