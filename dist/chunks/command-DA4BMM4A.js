import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-IFCILVIN.js";import"./chunk-EPN4ELBZ.js";import"./chunk-HXMDYPUW.js";import"./chunk-DLMGYW2D.js";import"./chunk-YX6BT2SO.js";import"./chunk-EIRDFV63.js";
import"./chunk-TWLFT2HQ.js";import"./chunk-XKYYCJK2.js";import"./chunk-K5RA3FY3.js";import"./chunk-ZJ7SDYEI.js";import"./chunk-KGVKEGYB.js";import"./chunk-ZZORG7NI.js";
import"./chunk-BWKXKX3J.js";import"./chunk-FXVRGK5H.js";import{J as h,Tb as y,h as f,ob as m,rb as u,ua as i}from"./chunk-5TT362YH.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=e=>i(f(e.map(h)),20);function P({rule:e,failures:r,matches:t,others:o,files:s,diff:g,written:w,undo:p,notes:b},c){if(e)return e;if(r.length>0)return u([...r.map(n=>c("red",m(n))),"Nothing was wr\
itten."]);let d=p?"unprotected":"protected",l=p?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...s.length===0?[t.length>0?`Already ${d}: ${a(t)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(t)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",w?`Wrote ${i(s,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${c("dim",`# ${m(n)}`)}
`).join("")+g}var E=async(e,r)=>{let t=await $(e,r);return{exitCode:y[t.verdict],json:t,text:o=>P(t,o)}};export{E as run};
