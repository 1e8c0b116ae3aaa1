import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-LS25MS56.js";import"./chunk-IYCA4YCP.js";import{n as i}from"./chunk-OWSKR5TH.js";import{a as e}from"./chunk-TG4AI46Q.js";import"./chunk-LFRCXZU6.js";
import"./chunk-3QKOXRV7.js";import"./chunk-Y4HNJS3A.js";import"./chunk-QQJ53W4X.js";import"./chunk-XPUUCHYS.js";import"./chunk-PX7ZM4JO.js";import"./chunk-U53LRK6O.js";
import"./chunk-KMEIIZUF.js";import"./chunk-72OOAH7S.js";import"./chunk-OIF3I7MB.js";import"./chunk-RNCIH36E.js";import"./chunk-ZZORG7NI.js";import"./chunk-6NTB5DWE.js";
import"./chunk-J6NQI5C6.js";import{Be as o,Tb as m}from"./chunk-JSUXBDKK.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
