import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-TG73VN5G.js";import"./chunk-HPCWMIMR.js";import"./chunk-BWI4XRKY.js";import"./chunk-544IIR7A.js";import"./chunk-5AR45ST3.js";import"./chunk-E4DVP4HS.js";
import"./chunk-DWOY2ZJQ.js";import"./chunk-Q43Q7MWK.js";import"./chunk-XNNREYAS.js";import"./chunk-TB3YZ235.js";import"./chunk-LS3QLGHC.js";import"./chunk-JX2HJFUO.js";
import"./chunk-57HPXB3S.js";import"./chunk-U6EBPEIA.js";import"./chunk-7JNZQURL.js";import{Ca as i,Cb as m,Fb as u,R as h,j as f,lc as y}from"./chunk-RALNP2B3.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
