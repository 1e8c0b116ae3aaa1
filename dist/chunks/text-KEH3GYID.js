import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-R2N57VUR.js";import"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";export{a as UNCONFIRMED,b as entryRef,d as parseDiffText,c as parseSubject};
