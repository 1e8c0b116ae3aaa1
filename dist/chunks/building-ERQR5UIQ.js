import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-LLBBPTQ2.js";import"./chunk-HIZPNUS5.js";import{c as e}from"./chunk-2MMAEWQI.js";import{p as t}from"./chunk-PJ6KUZQD.js";import"./chunk-T3S77DAE.js";
import"./chunk-CTFLIV5Z.js";import"./chunk-5E5HGIIP.js";import"./chunk-Q2N4EFQN.js";import"./chunk-DNTGZCHE.js";import"./chunk-4FH6O5ZX.js";import"./chunk-DAQ3BIAJ.js";
import"./chunk-BKBHH3PL.js";import"./chunk-24SJ22LL.js";import"./chunk-M7WULXJ6.js";import"./chunk-2X4XIRO2.js";import{b as r}from"./chunk-UFG7WYE2.js";import"./chunk-SL47WG72.js";
import"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
