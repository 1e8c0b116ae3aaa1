import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UNCONFIRMED,entryRef,parseDiffText,parseSubject}from"./chunk-5YJ7G4VF.js";import"./chunk-YRDYY4JJ.js";import"./chunk-YPCDE7Z3.js";import"./chunk-PELRCKNP.js";import"./chunk-B2ME3KD4.js";
import"./chunk-OXGISADN.js";import"./chunk-P6R4UBRH.js";export{UNCONFIRMED,entryRef,parseDiffText,parseSubject};
