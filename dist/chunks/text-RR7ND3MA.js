import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-5NOWF2TG.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{a as UNCONFIRMED,b as entryRef,d as parseDiffText,c as parseSubject};
