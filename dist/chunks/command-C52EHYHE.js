import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-PUA2ODJ3.js";import"./chunk-DTFZHE2M.js";import{n as i}from"./chunk-MTLPKGTE.js";import{a as e}from"./chunk-NF7E3VQF.js";import"./chunk-JHD2AKWZ.js";
import"./chunk-U5XART6O.js";import"./chunk-5CMBNATD.js";import"./chunk-OWWEGNIC.js";import"./chunk-WSPRUBW6.js";import"./chunk-IHQHC7JP.js";import"./chunk-W7HBCSHE.js";
import"./chunk-5OEETAOY.js";import"./chunk-T5SKDBDK.js";import"./chunk-DGG7VZLP.js";import"./chunk-ZZORG7NI.js";import"./chunk-5V7P6LQH.js";import"./chunk-ATFV5UCF.js";
import{Ob as m,we as o}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
