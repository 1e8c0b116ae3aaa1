import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-W3HNQ5O4.js";import"./chunk-ETMUB7IU.js";import{n as i}from"./chunk-PNBVXBRB.js";import{a as e}from"./chunk-H4OJJJ5E.js";import"./chunk-3NBJ3QQE.js";
import"./chunk-QJH5UXF5.js";import"./chunk-CDVH6OKX.js";import"./chunk-W6TGCTDB.js";import"./chunk-L3UTGKJC.js";import"./chunk-WEE2W3JI.js";import"./chunk-BH6GXAKF.js";
import"./chunk-735PCSZF.js";import"./chunk-7YNC3IH7.js";import"./chunk-EYLS7R7E.js";import"./chunk-QIA5G34B.js";import"./chunk-F7EHBOFE.js";import{Re as o,Zb as m}from"./chunk-A6BXOIRI.js";
import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
