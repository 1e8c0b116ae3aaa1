import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-43B6LWW2.js";import"./chunk-NV6DK4ET.js";import{n as a}from"./chunk-3DGWDWXA.js";import{a as i}from"./chunk-FH5ZEKFK.js";import"./chunk-JZUSXSIO.js";
import"./chunk-PL4OEORV.js";import"./chunk-4CPLX2TI.js";import"./chunk-BO6KIWWP.js";import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";import"./chunk-NN22IKMU.js";
import"./chunk-QXUJRDC3.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";
import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";import"./chunk-WJAVZJMX.js";import{if as e,mc as o}from"./chunk-AIPVOPQB.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
