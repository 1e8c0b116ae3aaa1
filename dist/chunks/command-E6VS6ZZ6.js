import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-OZC67ZU5.js";import"./chunk-U6H3SMAO.js";import"./chunk-UYR64BIN.js";import"./chunk-ENW2PWKR.js";import"./chunk-6W2NWXPW.js";import"./chunk-YFL5CRVX.js";
import"./chunk-PLMYXITP.js";import"./chunk-GVFBZLZ4.js";import"./chunk-ZDKVVQWW.js";import"./chunk-3EU7R22R.js";import"./chunk-VMUL3KFO.js";import"./chunk-GLGL25JH.js";
import"./chunk-WJBXWGX4.js";import"./chunk-KKZ4MCHE.js";import"./chunk-NBVLVHGR.js";import{Ba as i,Bb as u,Q as h,j as f,kc as y,yb as m}from"./chunk-2CI34M7Q.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
