import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-CGAPCNWV.js";import"./chunk-2NHEXN2J.js";import"./chunk-SI4P4TJB.js";import"./chunk-GGW5D5MC.js";import"./chunk-FO6JJEVV.js";import"./chunk-GMN7OHTJ.js";
import"./chunk-GNTXLTSP.js";import"./chunk-IWCZBTQ6.js";import"./chunk-3SZR2FQS.js";import"./chunk-Y6QGXX6M.js";import"./chunk-5VOP23QH.js";import"./chunk-ZZORG7NI.js";
import"./chunk-SLBCETM6.js";import"./chunk-YAZHYBBX.js";import{L as h,Xb as y,i as f,rb as m,ub as u,wa as i}from"./chunk-2HBFAWZ6.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
