import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-WIBQHCVD.js";import"./chunk-LNIGJFL4.js";import"./chunk-MZFQNWWX.js";import"./chunk-FCZEFLFU.js";import"./chunk-5YAWBSI4.js";import"./chunk-FMSNY6WT.js";
import"./chunk-C2OHXU7Q.js";import"./chunk-67FUMCE7.js";import"./chunk-E52LL7BX.js";import"./chunk-XSROOEP7.js";import"./chunk-OH3TM2OE.js";import"./chunk-ME4RFPPZ.js";
import"./chunk-5W3EKSCO.js";import"./chunk-QIGKD45J.js";import"./chunk-4KJ67SNN.js";import{Da as i,Eb as m,Hb as u,S as h,k as f,oc as y}from"./chunk-4QX5CDAQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
