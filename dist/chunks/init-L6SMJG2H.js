import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as x,c as R,d as S}from"./chunk-BEUXGAEE.js";import"./chunk-YE5MTIY2.js";import{a as $}from"./chunk-2GTG2Q7C.js";import{a as c}from"./chunk-7547JM5A.js";import"./chunk-RA7G36UE.js";
import"./chunk-5XKLA2QT.js";import{e as F,i as I}from"./chunk-TW7OEBZW.js";import"./chunk-5PN5FE7H.js";import"./chunk-PH4HLWF7.js";import"./chunk-SPHGOBRF.js";import"./chunk-UZVTQO43.js";
import"./chunk-KMND4VYF.js";import"./chunk-CCEBV67D.js";import"./chunk-M7ZHIN6O.js";import"./chunk-I4ETZSYE.js";import"./chunk-FGRRQSCA.js";import"./chunk-V77G65XZ.js";
import"./chunk-HRXDRUA4.js";import"./chunk-ZZORG7NI.js";import{N as b,O as p,Sa as k,a as y,ia as O,oa as h,u as w,xc as j}from"./chunk-ASRMTU6Z.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as v,mkdirSync as B,writeFileSync as N}from"node:fs";import{dirname as P,join as u}from"node:path";function M(e,r,s){let i=[r,r.replace(/yaml$/,"yml")].find(o=>v(u(e,o)));return i?{path:i,written:!1}:(B(P(u(e,r)),{recursive:!0}),N(u(e,r),s,{flag:"wx"}),{path:r,written:!0})}function z({files:e,reader:r}){
let s=r.repository.urls.map(o=>h(o).split("/")[0]??""),i=(o,a)=>[...e.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes("github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i("\
.github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function Z(e,r,s){let i=await c(e,r,s),o=p(i.states.flatMap(t=>I(t)??[]),({source:t})=>t),
a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await c({...e,localSources:a},r,s):i,{states:m,tree:T}=n,E=[...w([...o,...m.flatMap(F)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.
cluster),named:e.entries.length>0,inferred:E.filter(t=>p(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(m.flatMap(
({owners:t,rootKey:f,root:q})=>t.get(f)?.job.unmapped?k(j(q.object)):[]))},l=z(T),d=r.workTree??e.directory,L=await $(e,n).catch(t=>{if(t instanceof y)return t.message;throw t}),W=[M(d,x(l),R[l]),M(d,
O,S(g))];return{...g,forge:l,files:W,audit:L}}export{Z as init};
