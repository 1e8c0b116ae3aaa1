import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UNAW4VGH.js";import"./chunk-J5TYOCSY.js";import"./chunk-2WUJA5MF.js";import"./chunk-FH5ZEKFK.js";import"./chunk-4CPLX2TI.js";import"./chunk-BO6KIWWP.js";
import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";import"./chunk-NN22IKMU.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";
import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";
import"./chunk-WJAVZJMX.js";import"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
