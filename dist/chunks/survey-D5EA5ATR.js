import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b,f as c,g as d}from"./chunk-23QVJOTG.js";import"./chunk-35GXHCQY.js";import"./chunk-GVCFCHGL.js";import"./chunk-UZMRCKYZ.js";import"./chunk-22AZWS53.js";
import"./chunk-YC2BZPFI.js";import"./chunk-WXK2P4JM.js";import"./chunk-X56JHOIY.js";import"./chunk-7UHUUV5B.js";import"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{b as deadPatternsIn,d as declarationOfOwner,c as ownersOf,a as surveyOf};
