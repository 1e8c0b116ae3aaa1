import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-I4CRO2RX.js";import"./chunk-FM66GCO4.js";import{n as i}from"./chunk-G6HWYIVZ.js";import{a as e}from"./chunk-2NHEXN2J.js";import"./chunk-L5DPDYIO.js";
import"./chunk-SI4P4TJB.js";import"./chunk-GGW5D5MC.js";import"./chunk-FO6JJEVV.js";import"./chunk-GMN7OHTJ.js";import"./chunk-GNTXLTSP.js";import"./chunk-IWCZBTQ6.js";
import"./chunk-3SZR2FQS.js";import"./chunk-Y6QGXX6M.js";import"./chunk-5VOP23QH.js";import"./chunk-DKWCFN45.js";import"./chunk-ZZORG7NI.js";import"./chunk-SLBCETM6.js";
import"./chunk-YAZHYBBX.js";import{Fe as o,Xb as m}from"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
