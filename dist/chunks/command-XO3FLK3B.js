import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-4P7VUYEL.js";import"./chunk-6WPKLITL.js";import{n as i}from"./chunk-C7MZUOMY.js";import{a as e}from"./chunk-6RUCL3OF.js";import"./chunk-E3XWY7GB.js";
import"./chunk-VPXXT2JE.js";import"./chunk-7SFSJGB6.js";import"./chunk-GHJBEIQC.js";import"./chunk-C4QJRCYJ.js";import"./chunk-UUZRCZSE.js";import"./chunk-EYCCLZNC.js";
import"./chunk-NNXI2FKW.js";import"./chunk-JZNUZC62.js";import"./chunk-KHE63MZD.js";import"./chunk-CB4CRHSE.js";import"./chunk-7CYJGSPL.js";import{Re as o,Zb as m}from"./chunk-YPKBRGQY.js";
import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
