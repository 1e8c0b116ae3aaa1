import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-7UDL6FUY.js";import"./chunk-3F5FOGVY.js";import"./chunk-DGVJ6EQQ.js";import"./chunk-HTKIAQIG.js";import"./chunk-QBYUF4Y6.js";
import"./chunk-MCPAEBLA.js";import"./chunk-ROJATAUW.js";import"./chunk-FHXWQ4DE.js";import"./chunk-HHYKGH6O.js";import"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
