import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-4P2SNTFW.js";import"./chunk-ZP3JFUIA.js";import{n as i}from"./chunk-SJURX573.js";import{a as e}from"./chunk-GJP6Y3WB.js";import"./chunk-RT5U57CK.js";
import"./chunk-M6CLOE76.js";import"./chunk-LWW2A7FU.js";import"./chunk-G36T2Q6R.js";import"./chunk-XATYK42F.js";import"./chunk-UOK4QIWU.js";import"./chunk-EM77OCN3.js";
import"./chunk-NNI562OI.js";import"./chunk-TWOHQZIR.js";import"./chunk-VG7HD7UT.js";import"./chunk-NZ53LGPY.js";import"./chunk-ZZORG7NI.js";import"./chunk-NOWSTHHR.js";
import"./chunk-4RT6JRJV.js";import{He as o,Zb as m}from"./chunk-3UDP6XPM.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
