import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-B7GYZTPM.js";import"./chunk-2X3JQAOE.js";import{n as a}from"./chunk-T4LG6HQC.js";import{a as i}from"./chunk-7DCXVDFM.js";import"./chunk-AKC52PVW.js";
import"./chunk-3J4GBTTE.js";import"./chunk-ALOEAATY.js";import"./chunk-3XTY6WDZ.js";import"./chunk-K6FAAOVY.js";import"./chunk-QIRIQQY5.js";import"./chunk-Z7ALUU44.js";
import"./chunk-JMAIDS37.js";import"./chunk-RJIYYLBT.js";import"./chunk-B222SOKT.js";import"./chunk-77YTTJZQ.js";import"./chunk-JLXXE7MO.js";import"./chunk-6LN37JIW.js";
import"./chunk-O55KVOG2.js";import"./chunk-YGD52I2A.js";import"./chunk-NBD77WHI.js";import"./chunk-5ZQVUQEF.js";import{jf as e,nc as o}from"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
