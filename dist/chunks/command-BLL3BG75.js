import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-E5XNGHDO.js";import"./chunk-I2CGMHN7.js";import{n as a}from"./chunk-32KOU44D.js";import{a as i}from"./chunk-5M7KFJSO.js";import"./chunk-CY7OR7IV.js";
import"./chunk-KD5CGBE6.js";import"./chunk-7OXYCDM2.js";import"./chunk-QN6EG2KL.js";import"./chunk-4OBE7NEP.js";import"./chunk-LZLWFYDQ.js";import"./chunk-6TZPQFLJ.js";
import"./chunk-DQCTBXDE.js";import"./chunk-N3OTZ2JA.js";import"./chunk-OE32HDE7.js";import"./chunk-P6UANXMS.js";import"./chunk-VB4GZFS2.js";import"./chunk-TNWC566J.js";
import{bf as e,jc as o}from"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
