import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-WUXMWRT3.js";import"./chunk-KGNZ567E.js";import{n as i}from"./chunk-YO3ARW5L.js";import{a as e}from"./chunk-REJS2DM6.js";import"./chunk-QJKMARRS.js";
import"./chunk-7TPYU6IT.js";import"./chunk-NHVUEIQS.js";import"./chunk-TC3I4NX5.js";import"./chunk-WUDZIL62.js";import"./chunk-WOPBIYEN.js";import"./chunk-L7VBRULG.js";
import"./chunk-C37EFFBB.js";import"./chunk-3A3DFKXY.js";import"./chunk-VLANFZ5P.js";import"./chunk-O4QPVDAR.js";import"./chunk-ZZORG7NI.js";import"./chunk-ET2IO3GZ.js";
import"./chunk-J72I55GE.js";import{Be as o,Tb as m}from"./chunk-3HJHBGYQ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
