import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-UG7YC5AP.js";import"./chunk-HZ25ZE6U.js";import"./chunk-GNIHT23I.js";import"./chunk-CEW2WHCS.js";import"./chunk-SZ5W64FH.js";import"./chunk-KWINIMKB.js";
import"./chunk-SGSUV7ZQ.js";import"./chunk-VQ452463.js";import"./chunk-D2T3EVLQ.js";import"./chunk-WYYGXB7N.js";import"./chunk-FY6UZRHL.js";import"./chunk-UGPDL3E4.js";
import"./chunk-K7WAJQEU.js";import"./chunk-PRKUCMPY.js";import"./chunk-OUS2YE4V.js";import{Ba as i,Bb as u,Q as h,j as f,kc as y,yb as m}from"./chunk-XJHSDMBO.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
