import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,planFromSavedDiff,planOfDiff}from"./chunk-YTWO2DXM.js";import"./chunk-W3YPNIY5.js";import"./chunk-423QT5PZ.js";import"./chunk-VZHGO7SH.js";import"./chunk-3RHNK7QR.js";
import"./chunk-HXN4PBWH.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,planFromSavedDiff,planOfDiff};
