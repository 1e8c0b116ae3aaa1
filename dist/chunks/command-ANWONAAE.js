import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-DGQBHNRT.js";import"./chunk-AZXETOD3.js";import"./chunk-I2BJAWKZ.js";import"./chunk-XIO2YKWM.js";import"./chunk-46SZD25J.js";import"./chunk-4SV5QHND.js";
import"./chunk-JJ3HPQ5G.js";import"./chunk-DXV5XDC5.js";import"./chunk-SXBCL666.js";import"./chunk-XRZCUYJ6.js";import"./chunk-UMOW7GUC.js";import"./chunk-MX5RMQLX.js";
import"./chunk-EV6J7DHU.js";import"./chunk-IIPLRSNG.js";import"./chunk-S3ZA3TYL.js";import{Bb as m,Ca as i,Eb as u,R as h,j as f,kc as y}from"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
