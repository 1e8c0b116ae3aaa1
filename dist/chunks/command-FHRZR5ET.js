import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-I6HDJSR6.js";import"./chunk-QEI5RVAJ.js";import{n as i}from"./chunk-OXSL2BHE.js";import{a as e}from"./chunk-3OEQ52US.js";import"./chunk-6NKZE2SF.js";
import"./chunk-K6Q6IQIT.js";import"./chunk-7PBRWCRT.js";import"./chunk-HAVXKWT4.js";import"./chunk-ZGB7YDYC.js";import"./chunk-NGRH7NOC.js";import"./chunk-EF55LSYM.js";
import"./chunk-H75QRQCY.js";import"./chunk-VCDWM6F2.js";import"./chunk-N7DQXR3P.js";import"./chunk-ZZORG7NI.js";import"./chunk-QV4IJ64K.js";import"./chunk-SZJ7EH3E.js";
import{Ob as m,ve as o}from"./chunk-XYSTUOXB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
