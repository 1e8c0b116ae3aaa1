import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-3CGWOPGY.js";import"./chunk-LQLEQ7T4.js";import"./chunk-G2EBLI35.js";import"./chunk-RYNMFNDT.js";import"./chunk-6FM3I552.js";import"./chunk-QUGW6RG6.js";
import"./chunk-4DLHEUHA.js";import"./chunk-TAZ4SB63.js";import"./chunk-YE2IYNYA.js";import"./chunk-RDB5GXXL.js";import"./chunk-ETT7HPKH.js";import"./chunk-ZZORG7NI.js";
import"./chunk-XLRYC7QH.js";import"./chunk-HEEWIDUR.js";import{I as h,Ob as y,h as f,kb as m,nb as u,ta as i}from"./chunk-VJT6PKLA.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
