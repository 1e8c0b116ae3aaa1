import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-X6IDNALU.js";import"./chunk-AM35OEZG.js";import"./chunk-SWXOUCXP.js";import"./chunk-VUPHRMXW.js";import"./chunk-UCZ7DMI2.js";
import"./chunk-VNNGRF2A.js";import"./chunk-GFFSK7QR.js";import"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
