import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-2WUJA5MF.js";import"./chunk-FH5ZEKFK.js";import"./chunk-4CPLX2TI.js";import"./chunk-BO6KIWWP.js";import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";
import"./chunk-NN22IKMU.js";import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";
import"./chunk-IWYAP4TA.js";import"./chunk-TRAJVFJO.js";import"./chunk-WJAVZJMX.js";import{Ca as i,Cb as m,Fb as u,R as h,k as f,mc as y}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
