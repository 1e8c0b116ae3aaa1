import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-MHX4HH4R.js";import"./chunk-WUUVVGPQ.js";import{n as a}from"./chunk-HDNVBP2N.js";import{a as i}from"./chunk-HPEHM4MN.js";import"./chunk-YLSLT3KI.js";
import"./chunk-7DLZSTF2.js";import"./chunk-7UDL6FUY.js";import"./chunk-3F5FOGVY.js";import"./chunk-DGVJ6EQQ.js";import"./chunk-HTKIAQIG.js";import"./chunk-VOV7AKBQ.js";
import"./chunk-YOZAPBKG.js";import"./chunk-FRRW5RBP.js";import"./chunk-QBYUF4Y6.js";import"./chunk-JEHD5K5I.js";import"./chunk-MCPAEBLA.js";import"./chunk-ROJATAUW.js";
import"./chunk-FHXWQ4DE.js";import"./chunk-7ERG5F7I.js";import"./chunk-IHVLKJTV.js";import"./chunk-HHYKGH6O.js";import{kf as e,oc as o}from"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
