import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-EGQRMK7M.js";import"./chunk-5PMUWGI2.js";import"./chunk-6LQTZ4DQ.js";import"./chunk-YCDWHPEZ.js";import"./chunk-3CIEUAEK.js";import"./chunk-MYP2YAOE.js";
import"./chunk-3XQMZSMW.js";import"./chunk-CFV44SXW.js";import"./chunk-MQT2YQGD.js";import"./chunk-7PZNJAMO.js";import"./chunk-4VBY7AEN.js";import"./chunk-BNYQHY6R.js";
import{Aa as i,Ab as u,P as h,j as f,jc as y,xb as m}from"./chunk-JCOZPJRG.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
