import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-PGLVKRKB.js";import"./chunk-ODQKNT2H.js";import"./chunk-BIFPMJKL.js";import"./chunk-K4ZNUMN2.js";import"./chunk-UYADDOKP.js";import"./chunk-POWTEXNA.js";
import"./chunk-VWCBL3QP.js";import"./chunk-7NAWGCTF.js";import"./chunk-XSDRJ35A.js";import"./chunk-RQCXOI5Y.js";import"./chunk-R66SZATJ.js";import"./chunk-TEGEPADQ.js";
import"./chunk-7Y2ADNOS.js";import"./chunk-K3I2VCCU.js";import"./chunk-B2HT2NWI.js";import{Ca as i,Cb as m,Fb as u,R as h,j as f,lc as y}from"./chunk-5NR5BP6J.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
