import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-SCI2USUC.js";import"./chunk-XGUWK6SU.js";import{n as a}from"./chunk-ISR5VFY3.js";import{a as i}from"./chunk-U6H3SMAO.js";import"./chunk-ZRB3NHMB.js";
import"./chunk-UYR64BIN.js";import"./chunk-ENW2PWKR.js";import"./chunk-6W2NWXPW.js";import"./chunk-YFL5CRVX.js";import"./chunk-PLMYXITP.js";import"./chunk-HGHZRAE6.js";
import"./chunk-GVFBZLZ4.js";import"./chunk-ZDKVVQWW.js";import"./chunk-3EU7R22R.js";import"./chunk-VMUL3KFO.js";import"./chunk-GLGL25JH.js";import"./chunk-WJBXWGX4.js";
import"./chunk-KKZ4MCHE.js";import"./chunk-3UPY5CZQ.js";import"./chunk-CL5QTBAC.js";import"./chunk-NBVLVHGR.js";import{ff as e,kc as o}from"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
