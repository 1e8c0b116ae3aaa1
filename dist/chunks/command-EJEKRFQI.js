import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-MCOSIAXY.js";import"./chunk-IJKQ2FKO.js";import{n as a}from"./chunk-672RDZ7O.js";import{a as i}from"./chunk-SEPOQV7D.js";import"./chunk-YUIPBASF.js";
import"./chunk-DMA52BUY.js";import"./chunk-HR3FJHWG.js";import"./chunk-UUEVBP4V.js";import"./chunk-4LJ3LCYG.js";import"./chunk-UFJ6CRO2.js";import"./chunk-6ICW2YQM.js";
import"./chunk-YS6BC7GG.js";import"./chunk-26U4WTVL.js";import"./chunk-7LCFMVB3.js";import"./chunk-RSJEVR4Y.js";import"./chunk-FYKQNBDI.js";import"./chunk-4MK3DEYD.js";
import"./chunk-3BUDCSIS.js";import"./chunk-5NLMWO56.js";import"./chunk-ZOSIHKOJ.js";import"./chunk-5NEAMYGR.js";import{hf as e,lc as o}from"./chunk-7KZPN475.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
