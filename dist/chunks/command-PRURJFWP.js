import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-7XXENLTI.js";import"./chunk-MD23WN3D.js";import"./chunk-TYYCD2KF.js";import"./chunk-DD2X7GRC.js";import"./chunk-PJ6KUZQD.js";import"./chunk-XAPRKYR6.js";
import"./chunk-T3S77DAE.js";import"./chunk-CTFLIV5Z.js";import"./chunk-5E5HGIIP.js";import"./chunk-DNTGZCHE.js";import"./chunk-4FH6O5ZX.js";import"./chunk-DAQ3BIAJ.js";
import"./chunk-BKBHH3PL.js";import"./chunk-24SJ22LL.js";import"./chunk-M7WULXJ6.js";import"./chunk-2X4XIRO2.js";import"./chunk-ZBCI2HXO.js";import"./chunk-XRNDAMIN.js";
import"./chunk-SL47WG72.js";import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{b as run,a as stageHeadline};
