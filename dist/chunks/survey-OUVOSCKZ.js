import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-ALOEAATY.js";import"./chunk-3XTY6WDZ.js";import"./chunk-K6FAAOVY.js";import"./chunk-QIRIQQY5.js";import"./chunk-B222SOKT.js";
import"./chunk-JLXXE7MO.js";import"./chunk-6LN37JIW.js";import"./chunk-O55KVOG2.js";import"./chunk-5ZQVUQEF.js";import"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
