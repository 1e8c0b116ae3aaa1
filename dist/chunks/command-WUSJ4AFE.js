import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-7T4HEUAX.js";import"./chunk-Z5SHDWLU.js";import{n as a}from"./chunk-NKZFLXLQ.js";import{a as i}from"./chunk-ODQKNT2H.js";import"./chunk-ZCK6E2WR.js";
import"./chunk-BIFPMJKL.js";import"./chunk-K4ZNUMN2.js";import"./chunk-UYADDOKP.js";import"./chunk-POWTEXNA.js";import"./chunk-VWCBL3QP.js";import"./chunk-GZATDOLX.js";
import"./chunk-7NAWGCTF.js";import"./chunk-XSDRJ35A.js";import"./chunk-RQCXOI5Y.js";import"./chunk-R66SZATJ.js";import"./chunk-TEGEPADQ.js";import"./chunk-7Y2ADNOS.js";
import"./chunk-K3I2VCCU.js";import"./chunk-T2POZYLX.js";import"./chunk-JJX7KW2V.js";import"./chunk-B2HT2NWI.js";import{hf as e,lc as o}from"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
