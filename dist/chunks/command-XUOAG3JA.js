import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-SHOAUHVS.js";import"./chunk-RWBTQKAI.js";import{n as a}from"./chunk-LKV5TQG2.js";import{a as i}from"./chunk-3ZEWIORW.js";import"./chunk-SO2QP4BX.js";
import"./chunk-LNRK5F5Z.js";import"./chunk-ENQUZVBT.js";import"./chunk-X6IDNALU.js";import"./chunk-AM35OEZG.js";import"./chunk-SWXOUCXP.js";import"./chunk-3ZCBK7JV.js";
import"./chunk-VUPHRMXW.js";import"./chunk-UCZ7DMI2.js";import"./chunk-VNNGRF2A.js";import"./chunk-L46RQBAZ.js";import"./chunk-YC2V6NO3.js";import"./chunk-GFFSK7QR.js";
import{af as e,ic as o}from"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
