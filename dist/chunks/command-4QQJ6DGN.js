import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-UOW4BOT3.js";import"./chunk-PBL2LAHL.js";import"./chunk-ZAIHJN2U.js";import"./chunk-3QIZCP5B.js";import"./chunk-5F5QVVTJ.js";import"./chunk-D6VNQOGX.js";
import"./chunk-5KWUKPDA.js";import"./chunk-WBIEO5KO.js";import"./chunk-27ESAXHX.js";import"./chunk-RJ3LXDEN.js";import"./chunk-7G5HAIO3.js";import"./chunk-ZZORG7NI.js";
import"./chunk-ZPD2IWRN.js";import"./chunk-A24EVRV7.js";import{N as h,Zb as y,j as f,tb as m,wb as u,ya as i}from"./chunk-2YE5GCLB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
