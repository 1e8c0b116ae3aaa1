import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-5YLGHIX4.js";import"./chunk-LUHFJVPB.js";import"./chunk-XJELAEME.js";import"./chunk-PTVXHNBI.js";import"./chunk-CVICSCVN.js";import"./chunk-GIGF5IZK.js";
import"./chunk-NHPJXJA2.js";import"./chunk-4P2IQIM4.js";import"./chunk-F4K34JH5.js";import"./chunk-MLHJJZ5J.js";import"./chunk-QZVT47UE.js";import"./chunk-GX4O2YQV.js";
import"./chunk-3PMIXOLO.js";import"./chunk-X7F2RY64.js";import"./chunk-EEFQPA7B.js";import{Da as i,Eb as m,Hb as u,S as h,k as f,oc as y}from"./chunk-WEF4R4LF.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
