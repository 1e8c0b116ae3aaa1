import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-PPJB4REZ.js";import"./chunk-JH75TNBG.js";import{n as i}from"./chunk-GGKTMLBY.js";import{a as e}from"./chunk-HVLOVO7T.js";import"./chunk-7R2AD3YA.js";
import"./chunk-GZ5SC2PQ.js";import"./chunk-4ULS55QO.js";import"./chunk-LEOYGRED.js";import"./chunk-DEW3TK4C.js";import"./chunk-CET6MZNU.js";import"./chunk-EMQAGDTD.js";
import"./chunk-5WDBN3PY.js";import"./chunk-SUXL3QLX.js";import"./chunk-G7EF53SK.js";import"./chunk-ZZORG7NI.js";import"./chunk-7423JS4Y.js";import"./chunk-7DIUJI5W.js";
import{Ob as m,ve as o}from"./chunk-37U3JIK4.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
