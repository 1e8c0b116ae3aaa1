import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-VHOCRQR3.js";import"./chunk-JKRGT6GL.js";import{n as i}from"./chunk-YJQBSJS7.js";import{a as e}from"./chunk-EGNSDREO.js";import"./chunk-WXMOVGNJ.js";
import"./chunk-7UJZRVT2.js";import"./chunk-BFKTSK3V.js";import"./chunk-6NBBUINC.js";import"./chunk-WAUTYM4X.js";import"./chunk-E36LVI6W.js";import"./chunk-ZRPLI4T3.js";
import"./chunk-4Y54Y4DT.js";import"./chunk-DH7FOZTK.js";import"./chunk-KWLOLM4F.js";import"./chunk-SNONJFHA.js";import"./chunk-ZZORG7NI.js";import"./chunk-HU35C5KR.js";
import"./chunk-DMTJ4BNY.js";import{Be as o,Tb as m}from"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
