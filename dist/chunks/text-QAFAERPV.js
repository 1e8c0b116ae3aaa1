import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,parseDiffText,parseSubject}from"./chunk-DTSHCMHW.js";import"./chunk-MU7G7NPR.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,parseDiffText,parseSubject};
