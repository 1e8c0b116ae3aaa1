import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as $}from"./chunk-EBO2O3ZC.js";import"./chunk-LCXP5LQQ.js";import"./chunk-I7N4X3Y7.js";import"./chunk-XQANPXGO.js";import"./chunk-NLA5SKA5.js";import"./chunk-QYHUVGHO.js";
import"./chunk-WDF2THBU.js";import"./chunk-3GAHKI4J.js";import"./chunk-5JQZEXUM.js";import"./chunk-42CJSE2Y.js";import"./chunk-TP4HHIHH.js";import"./chunk-YL656QBQ.js";
import"./chunk-OIXGXEQG.js";import"./chunk-ZXKWVNYK.js";import"./chunk-GP56G33E.js";import{Bb as m,Ca as i,Eb as u,R as h,j as f,kc as y}from"./chunk-7WSZR6NY.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
