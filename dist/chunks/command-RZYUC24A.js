import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-V4DQK644.js";import"./chunk-7DCXVDFM.js";import"./chunk-3J4GBTTE.js";import"./chunk-ALOEAATY.js";import"./chunk-3XTY6WDZ.js";import"./chunk-K6FAAOVY.js";
import"./chunk-QIRIQQY5.js";import"./chunk-JMAIDS37.js";import"./chunk-RJIYYLBT.js";import"./chunk-B222SOKT.js";import"./chunk-77YTTJZQ.js";import"./chunk-JLXXE7MO.js";
import"./chunk-6LN37JIW.js";import"./chunk-O55KVOG2.js";import"./chunk-5ZQVUQEF.js";import{Da as i,Db as m,Gb as u,S as h,k as f,nc as y}from"./chunk-OFP5B4RZ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
