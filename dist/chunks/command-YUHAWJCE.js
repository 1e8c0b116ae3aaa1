import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-4MD4JTYK.js";import"./chunk-EGNSDREO.js";import"./chunk-7UJZRVT2.js";import"./chunk-BFKTSK3V.js";import"./chunk-6NBBUINC.js";import"./chunk-WAUTYM4X.js";
import"./chunk-E36LVI6W.js";import"./chunk-ZRPLI4T3.js";import"./chunk-4Y54Y4DT.js";import"./chunk-DH7FOZTK.js";import"./chunk-KWLOLM4F.js";import"./chunk-ZZORG7NI.js";
import"./chunk-HU35C5KR.js";import"./chunk-DMTJ4BNY.js";import{J as h,Tb as y,h as f,ob as m,rb as u,ua as i}from"./chunk-YJZN4R65.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
