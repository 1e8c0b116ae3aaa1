import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{audit}from"./chunk-RCE3FPZ3.js";import"./chunk-5LQ3VPI3.js";import"./chunk-SW6L2SZL.js";import"./chunk-FJV6XMAW.js";import"./chunk-ZIDY5FSH.js";import"./chunk-7S2EVUCE.js";
import"./chunk-DVJK7L7W.js";import"./chunk-QBKT4Q3A.js";import"./chunk-7Y6MIDFW.js";import"./chunk-KXJ34X55.js";import"./chunk-LI43ILK4.js";import"./chunk-NW7B6O42.js";
import"./chunk-423QT5PZ.js";import"./chunk-WKT64PA6.js";import"./chunk-EWW56U4L.js";import"./chunk-FWNYF2IG.js";import"./chunk-LK54V34I.js";import"./chunk-SA4DKYL7.js";
import"./chunk-P6R4UBRH.js";export{audit};
