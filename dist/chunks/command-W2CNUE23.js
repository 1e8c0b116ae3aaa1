import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-B6JJPQ3G.js";import"./chunk-S7LW5NPE.js";import{n as i}from"./chunk-LKFCV6YO.js";import{a as e}from"./chunk-PBL2LAHL.js";import"./chunk-RONJ5XWT.js";
import"./chunk-ZAIHJN2U.js";import"./chunk-3QIZCP5B.js";import"./chunk-5F5QVVTJ.js";import"./chunk-D6VNQOGX.js";import"./chunk-5KWUKPDA.js";import"./chunk-WBIEO5KO.js";
import"./chunk-27ESAXHX.js";import"./chunk-RJ3LXDEN.js";import"./chunk-7G5HAIO3.js";import"./chunk-44BNZDY4.js";import"./chunk-ZZORG7NI.js";import"./chunk-ZPD2IWRN.js";
import"./chunk-A24EVRV7.js";import{He as o,Zb as m}from"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
