import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l}from"./chunk-J5TYOCSY.js";import{Ca as p,Cb as g,R as c,k as h,mc as f,za as u}from"./chunk-AIPVOPQB.js";function d({failures:t,steps:n,kept:e}){return t.length>0?`No order is safe. ${t.slice(0,20).join(" ")}`:n.length===0?"The change needs no steps: merge it as it is.":`${u(n.length,"merge")} keep ${p(h(
e.map(c)))}.`}function $({branch:t,files:n,headline:e,declareCommand:r,byHand:s},o){let a=r?["If you mean the rest to go, run this on that branch:",...r.split(`
`)]:[],m=[`It changes ${p(n)}.`,`${e}.`,...s.map(i=>`By hand, after this merge: ${i}`)];return["",`${o+1}. Merge ${t}`,...m.map(i=>`   ${i}`),...a]}function S(t,n){let{verdict:e,steps:r,written:s,notes:o}=t,
a=s?"Push these branches, and merge them in order. After each, wait until Flux has applied it.":"Nothing was written. Make these branches with --write.",m=[...r.flatMap($),...r.length>0?["",a]:[],...o];
return`${[n(e==="pass"?"green":"red",g(d(t))),...m.map(i=>g(i))].join(`
`)}
`}var I=async(t,n)=>{let e=await l(t,n);return{exitCode:f[e.verdict],json:e,text:r=>S(e,r)}};export{d as a,I as b};
