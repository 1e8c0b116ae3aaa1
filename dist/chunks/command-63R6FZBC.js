import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-Q4TRV4BA.js";import"./chunk-76YSE3KD.js";import"./chunk-ZFTYU2IA.js";import"./chunk-374X6KDA.js";import"./chunk-ZSRKBTN3.js";import"./chunk-BG5SI5NG.js";
import"./chunk-6DATF67M.js";import"./chunk-ZS6LSF3J.js";import"./chunk-WBUN26ED.js";import"./chunk-IVUG4SUM.js";import"./chunk-H3QXLCPW.js";import"./chunk-7DZ4YPUL.js";
import"./chunk-2SDAXN45.js";import"./chunk-B6BCBSF4.js";import"./chunk-BX3CDWSX.js";import{Ca as i,Db as m,Gb as u,R as h,j as f,mc as y}from"./chunk-YYTHXWJO.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
