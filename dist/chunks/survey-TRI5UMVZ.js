import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-36Y6R4DK.js";import"./chunk-MPBC4BHO.js";import"./chunk-YAJ4CVRL.js";import"./chunk-24TBNLA5.js";import"./chunk-UK5W2THI.js";
import"./chunk-LPWCRFZU.js";import"./chunk-5BS4ZYK5.js";import"./chunk-ZKOLM7Z4.js";import"./chunk-I7UC22BF.js";import"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
