import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-6ZRLOJ44.js";import"./chunk-HPEHM4MN.js";import"./chunk-7DLZSTF2.js";import"./chunk-7UDL6FUY.js";import"./chunk-3F5FOGVY.js";import"./chunk-DGVJ6EQQ.js";
import"./chunk-HTKIAQIG.js";import"./chunk-YOZAPBKG.js";import"./chunk-FRRW5RBP.js";import"./chunk-QBYUF4Y6.js";import"./chunk-JEHD5K5I.js";import"./chunk-MCPAEBLA.js";
import"./chunk-ROJATAUW.js";import"./chunk-FHXWQ4DE.js";import"./chunk-HHYKGH6O.js";import{Da as i,Eb as m,Hb as u,S as h,k as f,oc as y}from"./chunk-MMBOYG6F.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
