import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-4VZOFD2H.js";import"./chunk-33PMLQOZ.js";import"./chunk-SUYWH6NA.js";import"./chunk-RC3S46CF.js";import"./chunk-TKQZZ7A4.js";import"./chunk-TLALN6JO.js";
import"./chunk-3BDKG5R3.js";import"./chunk-N5QFJXQD.js";import"./chunk-VYBXSNT5.js";import"./chunk-N5YY4L5B.js";import"./chunk-AP35UBKR.js";import"./chunk-ZZORG7NI.js";
import"./chunk-WAGCYOAO.js";import"./chunk-TQBSBI45.js";import{I as h,Sb as y,h as f,nb as m,qb as u,ta as i}from"./chunk-SX25Z2EN.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
