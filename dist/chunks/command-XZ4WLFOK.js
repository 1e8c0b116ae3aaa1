import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-GSFXEJUE.js";import"./chunk-PGTJDREZ.js";import{n as i}from"./chunk-QDRHUJQT.js";import{a as e}from"./chunk-33PMLQOZ.js";import"./chunk-ZW4EAMTU.js";
import"./chunk-SUYWH6NA.js";import"./chunk-RC3S46CF.js";import"./chunk-TKQZZ7A4.js";import"./chunk-TLALN6JO.js";import"./chunk-3BDKG5R3.js";import"./chunk-N5QFJXQD.js";
import"./chunk-VYBXSNT5.js";import"./chunk-N5YY4L5B.js";import"./chunk-AP35UBKR.js";import"./chunk-2MSQUTBB.js";import"./chunk-ZZORG7NI.js";import"./chunk-WAGCYOAO.js";
import"./chunk-TQBSBI45.js";import{Ae as o,Sb as m}from"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
