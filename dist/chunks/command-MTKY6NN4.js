import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a,b as d}from"./chunk-EAQ3YBGG.js";import"./chunk-6C4O3SED.js";import{n as i}from"./chunk-U2RLGW2X.js";import{a as e}from"./chunk-NF7F3T6G.js";import"./chunk-JYHYQ3GS.js";
import"./chunk-TUTFSIQ4.js";import"./chunk-A5ASHCGU.js";import"./chunk-VP2UZLLB.js";import"./chunk-6ABTWZOC.js";import"./chunk-JIOVYAWU.js";import"./chunk-ZMMJBN2Y.js";
import"./chunk-ZOHDS5GM.js";import"./chunk-WKA3DDX4.js";import"./chunk-FRQVAVD3.js";import"./chunk-7RT2PXOI.js";import"./chunk-GTNI2UDW.js";import{Re as o,Zb as m}from"./chunk-7ZQC7DJO.js";
import"./chunk-JPPC3ULB.js";var C=async(t,{head:n,branch:p})=>{let r=await i(t,await e(t,...await o(t,n),p));return{exitCode:m[r.verdict],json:r,text:f=>d(r,f),markdown:()=>a(r)}};export{C as run};
