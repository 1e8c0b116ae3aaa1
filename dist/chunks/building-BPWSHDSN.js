import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-KGKYZHL3.js";import"./chunk-LZC3H4VG.js";import{c as e}from"./chunk-RT5U57CK.js";import{p as t}from"./chunk-M6CLOE76.js";import"./chunk-LWW2A7FU.js";
import"./chunk-XATYK42F.js";import"./chunk-UOK4QIWU.js";import"./chunk-EM77OCN3.js";import"./chunk-NNI562OI.js";import"./chunk-TWOHQZIR.js";import"./chunk-VG7HD7UT.js";
import"./chunk-ZZORG7NI.js";import{b as r}from"./chunk-7Y2OYK5T.js";import"./chunk-NOWSTHHR.js";import"./chunk-4RT6JRJV.js";import"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";export{o as LiveCluster,t as clustersAt,r as connect,e as planOver};
