import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-NV4PDCJN.js";import"./chunk-5M7KFJSO.js";import"./chunk-KD5CGBE6.js";import"./chunk-7OXYCDM2.js";import"./chunk-QN6EG2KL.js";import"./chunk-4OBE7NEP.js";
import"./chunk-LZLWFYDQ.js";import"./chunk-6TZPQFLJ.js";import"./chunk-DQCTBXDE.js";import"./chunk-N3OTZ2JA.js";import"./chunk-OE32HDE7.js";import"./chunk-TNWC566J.js";
import{Aa as i,Ab as u,P as h,j as f,jc as y,xb as m}from"./chunk-P3HCUYQ3.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
