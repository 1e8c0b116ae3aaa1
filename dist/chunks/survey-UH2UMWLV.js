import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-5F5QVVTJ.js";import"./chunk-D6VNQOGX.js";import"./chunk-5KWUKPDA.js";import"./chunk-27ESAXHX.js";import"./chunk-RJ3LXDEN.js";
import"./chunk-7G5HAIO3.js";import"./chunk-ZPD2IWRN.js";import"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
