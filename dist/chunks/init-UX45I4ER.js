import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R,c as S,d as T}from"./chunk-L5KZGXLF.js";import"./chunk-XTUHFEQM.js";import{a as x}from"./chunk-E6EMLU3T.js";import{a as u}from"./chunk-RWUPJIWT.js";import"./chunk-K7OUWXUS.js";
import"./chunk-5WDB6KZB.js";import{e as I,i as $}from"./chunk-SM2PGKMX.js";import"./chunk-ECBXHGDJ.js";import"./chunk-WJKCWRSI.js";import"./chunk-3JN5YCM6.js";import"./chunk-MCVOEV44.js";
import"./chunk-A2TQKDKN.js";import"./chunk-VMSHAXG6.js";import"./chunk-3HL3SNOW.js";import"./chunk-H3Y5K2ON.js";import"./chunk-BXS7ZLK7.js";import"./chunk-JGWVKHUN.js";
import"./chunk-ZZORG7NI.js";import"./chunk-IUJ2ZE3J.js";import{J as h,Ya as j,a as y,c as w,fa as O,n as b,o as c,sb as F,wa as k}from"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as B,mkdirSync as C,writeFileSync as N}from"node:fs";import{dirname as P,join as p}from"node:path";function M(r,e,s){let i=[e,e.replace(/yaml$/,"yml")].find(o=>B(p(r,o)));return i?{path:i,written:!1}:(w(e,"Check its directory, and run this again.",()=>{C(P(p(r,e)),{recursive:!0}),N(p(r,e),s,{flag:"\
wx"})}),{path:e,written:!0})}function z({files:r,reader:e}){let s=e.repository.urls.map(o=>k(o).split("/")[0]??""),i=(o,a)=>[...r.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes(
"github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i(".github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function tt(r,e,s){let i=await u(
r,e,s),o=c(i.states.flatMap(t=>$(t)??[]),({source:t})=>t),a=o.map(({source:t,directory:m})=>`${t}=${m}`),n=o.length>0?await u({...r,localSources:a},e,s):i,{states:f,tree:E}=n,L=[...O([...o,...f.flatMap(
I)],({source:t})=>t).values()],g={clusters:f.map(({root:t})=>t.cluster),named:r.entries.length>0,inferred:L.filter(t=>c(t,({directory:m})=>m).length===1).map(([t])=>t),remarks:f.flatMap(({start:t})=>t.
inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(f.flatMap(({owners:t,rootKey:m,root:v})=>t.get(m)?.job.unmapped?j(F(v.object)):[]))},l=z(E),d=e.workTree??r.directory,W=await x(r,n).catch(t=>{if(t instanceof
y)return t.message;throw t}),q=[M(d,R(l),S[l]),M(d,h,T(g))];return{...g,forge:l,files:q,audit:W}}export{tt as init};
