import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-544IIR7A.js";import"./chunk-5AR45ST3.js";import"./chunk-E4DVP4HS.js";import"./chunk-DWOY2ZJQ.js";import"./chunk-TB3YZ235.js";
import"./chunk-JX2HJFUO.js";import"./chunk-57HPXB3S.js";import"./chunk-U6EBPEIA.js";import"./chunk-7JNZQURL.js";import"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
