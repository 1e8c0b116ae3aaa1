import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-G36T2Q6R.js";import"./chunk-XATYK42F.js";import"./chunk-UOK4QIWU.js";import"./chunk-NNI562OI.js";import"./chunk-TWOHQZIR.js";
import"./chunk-VG7HD7UT.js";import"./chunk-NOWSTHHR.js";import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
