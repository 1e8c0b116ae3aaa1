import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-GARLZCAS.js";import"./chunk-7WJDLO33.js";import{n as a}from"./chunk-OLMGNQHM.js";import{a as i}from"./chunk-HPCWMIMR.js";import"./chunk-76DIM4I7.js";
import"./chunk-BWI4XRKY.js";import"./chunk-544IIR7A.js";import"./chunk-5AR45ST3.js";import"./chunk-E4DVP4HS.js";import"./chunk-DWOY2ZJQ.js";import"./chunk-63SMB7WW.js";
import"./chunk-Q43Q7MWK.js";import"./chunk-XNNREYAS.js";import"./chunk-TB3YZ235.js";import"./chunk-LS3QLGHC.js";import"./chunk-JX2HJFUO.js";import"./chunk-57HPXB3S.js";
import"./chunk-U6EBPEIA.js";import"./chunk-ZQ5JDBIH.js";import"./chunk-LUHKPJFO.js";import"./chunk-7JNZQURL.js";import{hf as e,lc as o}from"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
