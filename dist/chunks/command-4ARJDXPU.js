import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-NBVITKGT.js";import"./chunk-RTKAHCRJ.js";import"./chunk-YWOK5WL5.js";import"./chunk-WHLPTB3E.js";import"./chunk-4W3YMCD3.js";import"./chunk-YYWPDRQK.js";
import"./chunk-QUS5IZ6P.js";import"./chunk-6A44FYHR.js";import"./chunk-DO6RJ235.js";import"./chunk-ELGQLLHE.js";import"./chunk-7V7GTAFK.js";import"./chunk-3J24QXXR.js";
import"./chunk-R27DK7O5.js";import"./chunk-VOD2B3YY.js";import"./chunk-FTCKYQN6.js";import{Ba as i,Bb as u,Q as h,j as f,kc as y,yb as m}from"./chunk-BFWQPM6B.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
