import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-2E4YIMDC.js";import"./chunk-J4XSD5PN.js";import"./chunk-4TN6IJ6F.js";import"./chunk-2EWCE3HN.js";import"./chunk-7MET52FN.js";import"./chunk-BO4J27AP.js";
import"./chunk-53WWGQ64.js";import"./chunk-K3TSSOS3.js";import"./chunk-DL75QX2C.js";import"./chunk-MFZBDR4Y.js";import"./chunk-JU4ALFA6.js";import"./chunk-ZZORG7NI.js";
import"./chunk-IQILTBFD.js";import"./chunk-OB3S27SM.js";import{J as h,Ub as y,h as f,ob as m,rb as u,ua as i}from"./chunk-3P7XOU76.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
