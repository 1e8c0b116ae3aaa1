import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as x,c as R,d as S}from"./chunk-3XRQIGKV.js";import"./chunk-YE5MTIY2.js";import{a as $}from"./chunk-WISG5ZRF.js";import{a as c}from"./chunk-IRTK22DP.js";import"./chunk-WE2Y5KOC.js";
import"./chunk-AOPR56IU.js";import{e as F,i as I}from"./chunk-W2IZEZOR.js";import"./chunk-NRDGXCIC.js";import"./chunk-MZ36ES32.js";import"./chunk-RP4SI4PQ.js";import"./chunk-BK63UD7O.js";
import"./chunk-KHO77KVF.js";import"./chunk-BENPMTYM.js";import"./chunk-Y7XX6UNY.js";import"./chunk-TQFQNQXL.js";import"./chunk-JPDXL2V5.js";import"./chunk-O6CBW6MJ.js";
import"./chunk-FYW5RSCT.js";import"./chunk-ZZORG7NI.js";import{N as b,O as p,Sa as k,a as y,ia as O,oa as h,u as w,xc as j}from"./chunk-DLTZOSQG.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as v,mkdirSync as B,writeFileSync as N}from"node:fs";import{dirname as P,join as u}from"node:path";function M(e,r,s){let i=[r,r.replace(/yaml$/,"yml")].find(o=>v(u(e,o)));return i?{path:i,written:!1}:(B(P(u(e,r)),{recursive:!0}),N(u(e,r),s,{flag:"wx"}),{path:r,written:!0})}function z({files:e,reader:r}){
let s=r.repository.urls.map(o=>h(o).split("/")[0]??""),i=(o,a)=>[...e.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes("github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i("\
.github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function Z(e,r,s){let i=await c(e,r,s),o=p(i.states.flatMap(t=>I(t)??[]),({source:t})=>t),
a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await c({...e,localSources:a},r,s):i,{states:m,tree:T}=n,E=[...w([...o,...m.flatMap(F)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.
cluster),named:e.entries.length>0,inferred:E.filter(t=>p(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(m.flatMap(
({owners:t,rootKey:f,root:q})=>t.get(f)?.job.unmapped?k(j(q.object)):[]))},l=z(T),d=r.workTree??e.directory,L=await $(e,n).catch(t=>{if(t instanceof y)return t.message;throw t}),W=[M(d,x(l),R[l]),M(d,
O,S(g))];return{...g,forge:l,files:W,audit:L}}export{Z as init};
