import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-5QBJHKDQ.js";import"./chunk-RETIGSMY.js";import{n as a}from"./chunk-NJLOWDCZ.js";import{a as i}from"./chunk-76YSE3KD.js";import"./chunk-7UZVNPZO.js";
import"./chunk-ZFTYU2IA.js";import"./chunk-374X6KDA.js";import"./chunk-ZSRKBTN3.js";import"./chunk-BG5SI5NG.js";import"./chunk-6DATF67M.js";import"./chunk-ZESRNYJM.js";
import"./chunk-ZS6LSF3J.js";import"./chunk-WBUN26ED.js";import"./chunk-IVUG4SUM.js";import"./chunk-H3QXLCPW.js";import"./chunk-7DZ4YPUL.js";import"./chunk-2SDAXN45.js";
import"./chunk-B6BCBSF4.js";import"./chunk-2XH2QNU6.js";import"./chunk-CFNHBMK7.js";import"./chunk-BX3CDWSX.js";import{if as e,mc as o}from"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
