import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-WJKCWRSI.js";import"./chunk-3JN5YCM6.js";import"./chunk-MCVOEV44.js";import"./chunk-VMSHAXG6.js";import"./chunk-3HL3SNOW.js";
import"./chunk-H3Y5K2ON.js";import"./chunk-BXS7ZLK7.js";import"./chunk-JGWVKHUN.js";import"./chunk-IUJ2ZE3J.js";import"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
