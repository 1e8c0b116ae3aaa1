import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-DTJWTNR6.js";import"./chunk-TDRMBSCV.js";import"./chunk-R6F5WESD.js";import"./chunk-D744RX3Z.js";import{a as i}from"./chunk-BII4IZDC.js";import{
a as e}from"./chunk-6LQXNXJA.js";import"./chunk-VTEVPH4J.js";import"./chunk-UJ4RKD3P.js";import"./chunk-JHSZWZQW.js";import"./chunk-BXDWIFIM.js";import"./chunk-PEJOJPOH.js";
import"./chunk-6I4QJPFL.js";import"./chunk-YKFS6EUW.js";import"./chunk-YQCJ7TDP.js";import"./chunk-Z4YIOIQL.js";import"./chunk-ZZORG7NI.js";import"./chunk-7ZI64WLU.js";
import{ve as o,yb as m}from"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
