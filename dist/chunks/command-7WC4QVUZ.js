import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-QXTMXVFG.js";import"./chunk-6G2WGQW2.js";import{n as a}from"./chunk-3DPJIGGY.js";import{a as i}from"./chunk-4LFQI4RV.js";import"./chunk-TPEJEN2J.js";
import"./chunk-RFXPKZNS.js";import"./chunk-BJMP2DOF.js";import"./chunk-UUFIFJNK.js";import"./chunk-2Y5H7LVS.js";import"./chunk-SE573YN7.js";import"./chunk-PLERPPT3.js";
import"./chunk-PPRWVOMG.js";import"./chunk-4WXWU5WM.js";import"./chunk-YUXUXTJR.js";import"./chunk-72EQRPE3.js";import"./chunk-HXCIC56F.js";import{$e as e,hc as o}from"./chunk-YBO5SHBZ.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
