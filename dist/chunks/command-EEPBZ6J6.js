import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-WLJMZVT5.js";import"./chunk-3ZEWIORW.js";import"./chunk-LNRK5F5Z.js";import"./chunk-ENQUZVBT.js";import"./chunk-X6IDNALU.js";import"./chunk-AM35OEZG.js";
import"./chunk-SWXOUCXP.js";import"./chunk-3ZCBK7JV.js";import"./chunk-VUPHRMXW.js";import"./chunk-UCZ7DMI2.js";import"./chunk-VNNGRF2A.js";import"./chunk-GFFSK7QR.js";
import{Aa as i,Ab as u,P as h,ic as y,j as f,xb as m}from"./chunk-5BWEENW6.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
