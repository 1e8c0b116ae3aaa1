import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-5XOSOG2G.js";import"./chunk-ME7UT5FU.js";import"./chunk-YFI5MTNW.js";import"./chunk-X25W7JOR.js";import"./chunk-GMHJDDNC.js";import"./chunk-GWISNTUG.js";
import"./chunk-DLTYSWZK.js";import"./chunk-JRJGHKRG.js";import"./chunk-6LJGREOK.js";import"./chunk-ELDN2KYW.js";import"./chunk-N3DDARSR.js";import"./chunk-ZZORG7NI.js";
import"./chunk-4CZYWUWC.js";import"./chunk-DIVK7BAH.js";import{J as h,Tb as y,h as f,ob as m,rb as u,ua as i}from"./chunk-AU6QHXQV.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
