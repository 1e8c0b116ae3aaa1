import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as x,c as R,d as S}from"./chunk-TZXC5TXI.js";import"./chunk-YE5MTIY2.js";import{a as $}from"./chunk-J36EVIY3.js";import{a as c}from"./chunk-JDY3HXFZ.js";import"./chunk-4UGPLEO6.js";
import"./chunk-27WNM67T.js";import{e as F,i as I}from"./chunk-WR6K5AT3.js";import"./chunk-V53YZZCC.js";import"./chunk-EQOJCACJ.js";import"./chunk-EM47L74F.js";import"./chunk-G4QCR77X.js";
import"./chunk-CGQLXOCH.js";import"./chunk-STI6EWBF.js";import"./chunk-ORGNOXXP.js";import"./chunk-EZPWIPCP.js";import"./chunk-2OLK7QTZ.js";import"./chunk-YBNQ22UY.js";
import"./chunk-EI42HKGC.js";import"./chunk-ZZORG7NI.js";import"./chunk-E3EC2XTL.js";import"./chunk-TTBYDV73.js";import"./chunk-VGCX3JYR.js";import"./chunk-EQZWQS5Y.js";
import"./chunk-I62EWZGU.js";import"./chunk-TNX5VGBD.js";import"./chunk-BD53GBNO.js";import{$ as j,A as O,I as h}from"./chunk-CJXGWW7L.js";import{A as p,Z as k,a as y,o as w,z as b}from"./chunk-JZ7KEAPD.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";import{existsSync as v,mkdirSync as B,writeFileSync as N}from"node:fs";import{dirname as P,join as u}from"node:path";function M(e,r,s){let i=[r,r.replace(/yaml$/,"yml")].find(o=>v(u(e,o)));return i?{path:i,written:!1}:(B(P(u(e,r)),{recursive:!0}),N(u(e,r),s,{flag:"wx"}),{path:r,written:!0})}function z({files:e,reader:r}){
let s=r.repository.urls.map(o=>h(o).split("/")[0]??""),i=(o,a)=>[...e.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes("github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i("\
.github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function Z(e,r,s){let i=await c(e,r,s),o=p(i.states.flatMap(t=>I(t)??[]),({source:t})=>t),
a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await c({...e,localSources:a},r,s):i,{states:m,tree:T}=n,E=[...w([...o,...m.flatMap(F)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.
cluster),named:e.entries.length>0,inferred:E.filter(t=>p(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(m.flatMap(
({owners:t,rootKey:f,root:q})=>t.get(f)?.job.unmapped?k(j(q.object)):[]))},l=z(T),d=r.workTree??e.directory,L=await $(e,n).catch(t=>{if(t instanceof y)return t.message;throw t}),W=[M(d,x(l),R[l]),M(d,
O,S(g))];return{...g,forge:l,files:W,audit:L}}export{Z as init};
