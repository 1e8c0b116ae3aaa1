import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-H7O2NYBO.js";import"./chunk-4LFQI4RV.js";import"./chunk-RFXPKZNS.js";import"./chunk-BJMP2DOF.js";import"./chunk-UUFIFJNK.js";import"./chunk-2Y5H7LVS.js";
import"./chunk-SE573YN7.js";import"./chunk-PLERPPT3.js";import"./chunk-PPRWVOMG.js";import"./chunk-4WXWU5WM.js";import"./chunk-YUXUXTJR.js";import"./chunk-HXCIC56F.js";
import{Aa as i,P as h,hc as y,j as f,wb as m,zb as u}from"./chunk-YBO5SHBZ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
