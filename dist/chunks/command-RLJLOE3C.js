import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-AHU7SJYW.js";import"./chunk-DPHNSZLK.js";import"./chunk-DI672BCM.js";import"./chunk-HKJXBUMN.js";import"./chunk-4D3VVD5B.js";import"./chunk-P4UHOXRH.js";
import"./chunk-PLHLVRZX.js";import"./chunk-MOKUZQPV.js";import"./chunk-OKCJZ7RS.js";import"./chunk-YHH2BZVS.js";import"./chunk-A3QECTC2.js";import"./chunk-VIPAQN5X.js";
import"./chunk-G4TGCLAF.js";import"./chunk-UBG6C2LL.js";import"./chunk-WTG22QVE.js";import{Ab as m,Ba as i,Db as u,Q as h,j as f,jc as y}from"./chunk-43UCK6QI.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
