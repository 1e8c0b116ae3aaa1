import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-CLT4WCV7.js";import"./chunk-GQVDQFJU.js";import"./chunk-Z5576V7J.js";import"./chunk-2NBKXDNA.js";import"./chunk-VUKKEIGI.js";
import"./chunk-BWONGCKS.js";import"./chunk-UW3W5WYW.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
