import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-TKQZZ7A4.js";import"./chunk-TLALN6JO.js";import"./chunk-3BDKG5R3.js";import"./chunk-VYBXSNT5.js";import"./chunk-N5YY4L5B.js";
import"./chunk-AP35UBKR.js";import"./chunk-WAGCYOAO.js";import"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
