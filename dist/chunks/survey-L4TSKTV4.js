import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-BO6KIWWP.js";import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";import"./chunk-NN22IKMU.js";import"./chunk-T6BSKFU7.js";
import"./chunk-S5QYODVZ.js";import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-WJAVZJMX.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
