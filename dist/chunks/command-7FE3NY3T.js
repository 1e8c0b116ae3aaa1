import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as $}from"./chunk-VEVINUYO.js";import"./chunk-DBMCX2MA.js";import"./chunk-6LQXNXJA.js";import"./chunk-UJ4RKD3P.js";import"./chunk-JHSZWZQW.js";import"./chunk-BXDWIFIM.js";
import"./chunk-PEJOJPOH.js";import"./chunk-6I4QJPFL.js";import"./chunk-YKFS6EUW.js";import"./chunk-YQCJ7TDP.js";import"./chunk-Z4YIOIQL.js";import"./chunk-ZZORG7NI.js";
import"./chunk-7ZI64WLU.js";import{K as i,W as u,Xa as m,_a as h,p as f,ve as y,yb as w}from"./chunk-EFTTJERB.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var a=t=>i(u(t.map(f)),20);function g({rule:t,failures:r,matches:e,others:o,files:p,diff:x,written:P,undo:c,notes:b},s){if(t)return t;if(r.length>0)return h([...r.map(n=>s("red",m(n))),"Nothing was wr\
itten."]);let d=c?"unprotected":"protected",l=c?"Commit it.":"Merge it on its own, and let Flux apply it before any removal.";return[...p.length===0?[e.length>0?`Already ${d}: ${a(e)}.`:"No irreplacea\
ble object was found."]:[`In a build with this edit, these are ${d}: ${a(e)}.`,o.length>0?`The edit also reaches ${a(o)}.`:"It reaches no other object.",P?`Wrote ${i(p,20)}. ${l}`:`Make it with --writ\
e, or with git apply. ${l}`],...b].map(n=>`${s("dim",`# ${m(n)}`)}
`).join("")+x}var R=async(t,r)=>{let e=await $(t,...await y(t,void 0),r);return{exitCode:w[e.verdict],json:e,text:o=>g(e,o)}};export{R as run};
