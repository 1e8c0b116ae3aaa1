import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-JJWBFRZP.js";import"./chunk-OHPV45SQ.js";import"./chunk-6WVASMEA.js";import"./chunk-DJN55WOQ.js";import"./chunk-MYOVGGM6.js";import"./chunk-GRXR5AAJ.js";
import"./chunk-WDU5G3NL.js";import"./chunk-AO3UKSB6.js";import"./chunk-HXC2F4ZB.js";import"./chunk-JNWZS5AQ.js";import"./chunk-GZPMKMVT.js";import"./chunk-XMEMDKQA.js";
import"./chunk-2HKTJXLR.js";import"./chunk-Y2FAPO73.js";import"./chunk-FVM3OVEM.js";import"./chunk-TEJZVTEM.js";import"./chunk-BSZZLJJS.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
