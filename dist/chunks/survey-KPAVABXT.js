import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-QQJ53W4X.js";import"./chunk-XPUUCHYS.js";import"./chunk-PX7ZM4JO.js";import"./chunk-KMEIIZUF.js";import"./chunk-72OOAH7S.js";
import"./chunk-OIF3I7MB.js";import"./chunk-6NTB5DWE.js";import"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
