import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-R6Z3YFYM.js";import"./chunk-RQHQYPPE.js";import{n as i}from"./chunk-A6XQ32VT.js";import{a as e}from"./chunk-G2EBLI35.js";import"./chunk-EI5UTVF5.js";
import"./chunk-RYNMFNDT.js";import"./chunk-6FM3I552.js";import"./chunk-QUGW6RG6.js";import"./chunk-4DLHEUHA.js";import"./chunk-TAZ4SB63.js";import"./chunk-YE2IYNYA.js";
import"./chunk-RDB5GXXL.js";import"./chunk-ETT7HPKH.js";import"./chunk-QVIXR26V.js";import"./chunk-ZZORG7NI.js";import"./chunk-XLRYC7QH.js";import"./chunk-HEEWIDUR.js";
import{Ob as m,we as o}from"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
