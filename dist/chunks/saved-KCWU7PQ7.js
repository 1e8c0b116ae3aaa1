import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,planFromSavedDiff,planOfDiff}from"./chunk-4V434QOM.js";import"./chunk-SM7YZQB7.js";import"./chunk-423QT5PZ.js";import"./chunk-7UIOKK64.js";import"./chunk-EK4KJRQU.js";
import"./chunk-3CJDE4BE.js";import"./chunk-HXN4PBWH.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,planFromSavedDiff,planOfDiff};
