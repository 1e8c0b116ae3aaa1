import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-TYYCD2KF.js";import"./chunk-DD2X7GRC.js";import"./chunk-PJ6KUZQD.js";import"./chunk-XAPRKYR6.js";import"./chunk-T3S77DAE.js";import"./chunk-CTFLIV5Z.js";
import"./chunk-5E5HGIIP.js";import"./chunk-DNTGZCHE.js";import"./chunk-4FH6O5ZX.js";import"./chunk-DAQ3BIAJ.js";import"./chunk-BKBHH3PL.js";import"./chunk-24SJ22LL.js";
import"./chunk-M7WULXJ6.js";import"./chunk-2X4XIRO2.js";import"./chunk-SL47WG72.js";import{Da as i,Db as m,Gb as u,S as h,k as f,nc as y}from"./chunk-2TUVDRZS.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
