import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-2MLK2XAE.js";import"./chunk-HAMXV4ZV.js";import"./chunk-NF7E3VQF.js";import"./chunk-U5XART6O.js";import"./chunk-5CMBNATD.js";import"./chunk-OWWEGNIC.js";
import"./chunk-WSPRUBW6.js";import"./chunk-IHQHC7JP.js";import"./chunk-W7HBCSHE.js";import"./chunk-5OEETAOY.js";import"./chunk-T5SKDBDK.js";import"./chunk-ZZORG7NI.js";
import"./chunk-5V7P6LQH.js";import"./chunk-ATFV5UCF.js";import{M as u,Ob as w,lb as m,ob as h,p as f,ta as i,we as y}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=t=>i(u(t.map(f)),20);function g({rule:t,failures:r,matches:e,others:o,files:p,diff:x,written:P,undo:c,notes:b},s){if(t)return t;if(r.length>0)return h([...r.map(n=>s("red",m(n))),"Nothing was wr\
itten."]);let d=c?"unprotected":"protected",l=c?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...p.length===0?[e.length>0?`Already ${d}: ${a(e)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(e)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",P?`Wrote ${i(p,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${s("dim",`# ${m(n)}`)}
`).join("")+x}var R=async(t,r)=>{let e=await $(t,...await y(t,void 0),r);return{exitCode:w[e.verdict],json:e,text:o=>g(e,o)}};export{R as run};
