import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as n}from"./chunk-UECLTGFU.js";import"./chunk-YXY4T4HJ.js";import{n as a}from"./chunk-XEV4S7ES.js";import{a as i}from"./chunk-Z47MOMIA.js";import"./chunk-EKXCDQDN.js";
import"./chunk-ZT3ACPR7.js";import"./chunk-CSBCGXO2.js";import"./chunk-AFUSMCF2.js";import"./chunk-D46CRO6D.js";import"./chunk-TLQFOGKR.js";import"./chunk-JYA3DRYS.js";
import"./chunk-GP5ZSHQV.js";import"./chunk-KK7VCXWC.js";import"./chunk-X4BT22ZH.js";import"./chunk-KVPR2XG7.js";import"./chunk-XYRXCQUX.js";import{Ze as e,fc as o}from"./chunk-PUQMRKKZ.js";
import"./chunk-JPPC3ULB.js";var k=async(t,{head:p,branch:f,tree:m})=>{let r=await a(t,await i(t,...await e(t,p),f));return{exitCode:o[r.verdict],json:r,text:u=>n(r,u,m),markdown:()=>d(r,m)}};export{k as run};
