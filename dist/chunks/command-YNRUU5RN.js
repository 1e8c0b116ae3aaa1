import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-DLSP7U4T.js";import"./chunk-C4KELNWR.js";import{n as a}from"./chunk-SSAUT7X2.js";import{a as i}from"./chunk-HZ25ZE6U.js";import"./chunk-6XKB2VPV.js";
import"./chunk-GNIHT23I.js";import"./chunk-CEW2WHCS.js";import"./chunk-SZ5W64FH.js";import"./chunk-KWINIMKB.js";import"./chunk-SGSUV7ZQ.js";import"./chunk-E2HST7FZ.js";
import"./chunk-VQ452463.js";import"./chunk-D2T3EVLQ.js";import"./chunk-WYYGXB7N.js";import"./chunk-FY6UZRHL.js";import"./chunk-UGPDL3E4.js";import"./chunk-K7WAJQEU.js";
import"./chunk-PRKUCMPY.js";import"./chunk-ZV7MOOCX.js";import"./chunk-ZZXYD5RI.js";import"./chunk-OUS2YE4V.js";import{ff as e,kc as o}from"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
