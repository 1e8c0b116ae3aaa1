import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-IACRPU7G.js";import"./chunk-GXMT2F3N.js";import{n as i}from"./chunk-7JBLBBJV.js";import{a as e}from"./chunk-O4NXAK72.js";import"./chunk-Q6VIS7V3.js";
import"./chunk-XCQZ5ZQ2.js";import"./chunk-XN4UKP6I.js";import"./chunk-TUB2BF3W.js";import"./chunk-XGCGYVLE.js";import"./chunk-S23FKJFV.js";import"./chunk-IUSOP3ZB.js";
import"./chunk-R5RDVA2M.js";import"./chunk-QK3X6OVO.js";import"./chunk-SXNHBPHD.js";import"./chunk-ZI276BBU.js";import"./chunk-ZZORG7NI.js";import"./chunk-YOXXASZ3.js";
import"./chunk-LGIXNNPS.js";import{Be as o,Tb as m}from"./chunk-AR7TA5FP.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
