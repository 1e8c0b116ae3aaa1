import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-EYPQMV4V.js";import"./chunk-2PN65P3U.js";import"./chunk-P4YWFGYN.js";import"./chunk-UKV3U4WD.js";import"./chunk-7TSJH7CJ.js";import"./chunk-WINSCPXY.js";
import"./chunk-VM6SUDTR.js";import"./chunk-MOK4FPPF.js";import"./chunk-6VKJVYUP.js";import"./chunk-PG6KD63O.js";import"./chunk-T5OQBZ2I.js";import"./chunk-NYEFWSAZ.js";
import"./chunk-AFQGA6E4.js";import"./chunk-B7XRTFZT.js";import"./chunk-IWBQBHMW.js";import"./chunk-2QWB367N.js";import"./chunk-XTYIHQV3.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";export{a as protect};
