import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-JOEWP6HN.js";import"./chunk-ZVOFCBTA.js";import{n as a}from"./chunk-IOBXKTGR.js";import{a as i}from"./chunk-DPHNSZLK.js";import"./chunk-Z6GTY7YD.js";
import"./chunk-DI672BCM.js";import"./chunk-HKJXBUMN.js";import"./chunk-4D3VVD5B.js";import"./chunk-P4UHOXRH.js";import"./chunk-PLHLVRZX.js";import"./chunk-426ZZHYM.js";
import"./chunk-MOKUZQPV.js";import"./chunk-OKCJZ7RS.js";import"./chunk-YHH2BZVS.js";import"./chunk-A3QECTC2.js";import"./chunk-VIPAQN5X.js";import"./chunk-G4TGCLAF.js";
import"./chunk-UBG6C2LL.js";import"./chunk-ODVDXGM5.js";import"./chunk-GCZXEEGX.js";import"./chunk-WTG22QVE.js";import{ef as e,jc as o}from"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
