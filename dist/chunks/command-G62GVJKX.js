import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-LJIZOJDS.js";import"./chunk-E4PLPXUL.js";import"./chunk-UG7YC5AP.js";import"./chunk-HZ25ZE6U.js";import"./chunk-GNIHT23I.js";import"./chunk-CEW2WHCS.js";
import"./chunk-SZ5W64FH.js";import"./chunk-KWINIMKB.js";import"./chunk-SGSUV7ZQ.js";import"./chunk-VQ452463.js";import"./chunk-D2T3EVLQ.js";import"./chunk-WYYGXB7N.js";
import"./chunk-FY6UZRHL.js";import"./chunk-UGPDL3E4.js";import"./chunk-K7WAJQEU.js";import"./chunk-PRKUCMPY.js";import"./chunk-ZV7MOOCX.js";import"./chunk-ZZXYD5RI.js";
import"./chunk-OUS2YE4V.js";import"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
