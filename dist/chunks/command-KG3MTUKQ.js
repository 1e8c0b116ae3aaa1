import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-LLTFXURP.js";import"./chunk-4V5BDXWE.js";import{n as a}from"./chunk-7WRFKS7K.js";import{a as i}from"./chunk-LBPOX5LS.js";import"./chunk-2CO7SSHU.js";
import"./chunk-AE3CYKWP.js";import"./chunk-QWWNRIRW.js";import"./chunk-3KMX2HLW.js";import"./chunk-EGEXFMQL.js";import"./chunk-KYPBLDSF.js";import"./chunk-GNU4DSCU.js";
import"./chunk-ZWG6BH2E.js";import"./chunk-2KYMSMFJ.js";import"./chunk-HHIVMESO.js";import"./chunk-KJBMLXUW.js";import"./chunk-LWOXSKEF.js";import{Se as e,_b as o}from"./chunk-XZYV2YDB.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
