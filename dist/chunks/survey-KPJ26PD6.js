import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-HAVXKWT4.js";import"./chunk-ZGB7YDYC.js";import"./chunk-EF55LSYM.js";import"./chunk-H75QRQCY.js";import"./chunk-VCDWM6F2.js";
import"./chunk-QV4IJ64K.js";import"./chunk-XYSTUOXB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
