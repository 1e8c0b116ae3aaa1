import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-UYLJKU2W.js";import"./chunk-D2ZNNOGC.js";import"./chunk-BLEZII3Q.js";import"./chunk-F54E4G3H.js";import"./chunk-YRF4QDX4.js";
import"./chunk-JP2GL3WV.js";import"./chunk-B7LHASFM.js";import"./chunk-VJI3SRRY.js";import"./chunk-466O7UWV.js";import"./chunk-GNJSUJYR.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
