import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-RBU35C2R.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{a as UNCONFIRMED,b as entryRef,d as parseDiffText,c as parseSubject};
