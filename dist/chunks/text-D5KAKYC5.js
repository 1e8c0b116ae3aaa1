import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-ZQIFZIG2.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";import"./chunk-JPPC3ULB.js";export{a as UNCONFIRMED,b as entryRef,d as parseDiffText,c as parseSubject};
