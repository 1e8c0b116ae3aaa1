import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-YH37OVZ2.js";import"./chunk-NSUMYYQN.js";import"./chunk-MZIPDHBI.js";import"./chunk-CDKRRYNJ.js";import"./chunk-K6JLUX2P.js";
import"./chunk-2J45GEH5.js";import"./chunk-A7NQRIZV.js";import"./chunk-2IHJ23S2.js";import"./chunk-KCYZD3IW.js";import"./chunk-SQOPX4UY.js";import"./chunk-4IMRA2DL.js";
import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
