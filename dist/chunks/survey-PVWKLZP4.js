import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-7BFJPI3S.js";import"./chunk-T27DBA5I.js";import"./chunk-ZUIBN4LZ.js";import"./chunk-WHBIJ5JC.js";import"./chunk-6JQBQMRO.js";
import"./chunk-KP6FSAKM.js";import"./chunk-OVCIYGEL.js";import"./chunk-JPL5CO6T.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
