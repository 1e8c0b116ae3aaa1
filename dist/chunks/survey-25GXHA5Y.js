import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-XAPRKYR6.js";import"./chunk-T3S77DAE.js";import"./chunk-CTFLIV5Z.js";import"./chunk-5E5HGIIP.js";import"./chunk-DAQ3BIAJ.js";
import"./chunk-24SJ22LL.js";import"./chunk-M7WULXJ6.js";import"./chunk-2X4XIRO2.js";import"./chunk-SL47WG72.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{c as deadPatternsIn,e as declarationOfOwner,d as ownersOf,a as standing,b as surveyOf};
