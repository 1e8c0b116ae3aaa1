import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,parseDiffText,parseSubject}from"./chunk-IY6FNRPD.js";import"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,parseDiffText,parseSubject};
