import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-X2STXRKE.js";import"./chunk-7KFNDQWT.js";import"./chunk-WKYPAEPJ.js";import"./chunk-36Y6R4DK.js";import"./chunk-MPBC4BHO.js";import"./chunk-YAJ4CVRL.js";
import"./chunk-24TBNLA5.js";import"./chunk-OAT5LN44.js";import"./chunk-ZSHP5QTP.js";import"./chunk-UK5W2THI.js";import"./chunk-NIXDSOKV.js";import"./chunk-LPWCRFZU.js";
import"./chunk-5BS4ZYK5.js";import"./chunk-ZKOLM7Z4.js";import"./chunk-I7UC22BF.js";import{Ba as i,Bb as u,Q as h,j as f,kc as y,yb as m}from"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
