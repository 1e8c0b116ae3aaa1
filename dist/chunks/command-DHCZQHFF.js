import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-NTE2IUYG.js";import"./chunk-GGKNHTWM.js";import{n as a}from"./chunk-RAB4NVXM.js";import{a as i}from"./chunk-5PMUWGI2.js";import"./chunk-EL5XURIT.js";
import"./chunk-6LQTZ4DQ.js";import"./chunk-YCDWHPEZ.js";import"./chunk-3CIEUAEK.js";import"./chunk-MYP2YAOE.js";import"./chunk-3XQMZSMW.js";import"./chunk-CFV44SXW.js";
import"./chunk-MQT2YQGD.js";import"./chunk-7PZNJAMO.js";import"./chunk-4VBY7AEN.js";import"./chunk-GSS4MYPA.js";import"./chunk-EOOFRWQC.js";import"./chunk-BNYQHY6R.js";
import{bf as e,jc as o}from"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
