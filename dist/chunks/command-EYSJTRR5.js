import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-PSKWHPBK.js";import"./chunk-CVU64FYV.js";import{n as a}from"./chunk-RRBN7DGK.js";import{a as i}from"./chunk-DD2X7GRC.js";import"./chunk-2MMAEWQI.js";
import"./chunk-PJ6KUZQD.js";import"./chunk-XAPRKYR6.js";import"./chunk-T3S77DAE.js";import"./chunk-CTFLIV5Z.js";import"./chunk-5E5HGIIP.js";import"./chunk-Q2N4EFQN.js";
import"./chunk-DNTGZCHE.js";import"./chunk-4FH6O5ZX.js";import"./chunk-DAQ3BIAJ.js";import"./chunk-BKBHH3PL.js";import"./chunk-24SJ22LL.js";import"./chunk-M7WULXJ6.js";
import"./chunk-2X4XIRO2.js";import"./chunk-ZBCI2HXO.js";import"./chunk-XRNDAMIN.js";import"./chunk-SL47WG72.js";import{jf as e,nc as o}from"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
