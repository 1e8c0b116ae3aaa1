import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-NFCLAEHK.js";import"./chunk-D6XHFVFH.js";import"./chunk-MTGG4MMV.js";import"./chunk-7APLAB5X.js";import"./chunk-G33CVFQH.js";
import"./chunk-W5LF3HT5.js";import"./chunk-5YSYOGNX.js";import"./chunk-XY3NSNP3.js";import"./chunk-NV363U5M.js";import"./chunk-KNHJK4MH.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
