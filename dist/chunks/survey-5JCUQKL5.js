import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-P4YWFGYN.js";import"./chunk-MOK4FPPF.js";import"./chunk-6VKJVYUP.js";import"./chunk-T5OQBZ2I.js";import"./chunk-NYEFWSAZ.js";
import"./chunk-AFQGA6E4.js";import"./chunk-B7XRTFZT.js";import"./chunk-IWBQBHMW.js";import"./chunk-2QWB367N.js";import"./chunk-XTYIHQV3.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
