import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,parseDiffText,parseSubject}from"./chunk-D7ALRRDA.js";import"./chunk-SA4DKYL7.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,parseDiffText,parseSubject};
