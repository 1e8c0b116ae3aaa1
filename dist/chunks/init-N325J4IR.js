import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as x,c as R,d as S}from"./chunk-ZJ2UMOJG.js";import"./chunk-YE5MTIY2.js";import{a as $}from"./chunk-USIWTTJN.js";import{a as c}from"./chunk-MWNV4TBN.js";import"./chunk-47OMVMFW.js";
import"./chunk-D4WFW6QG.js";import{e as F,i as I}from"./chunk-4SSHPIZ4.js";import"./chunk-ITKXB32H.js";import"./chunk-UXVYHMWB.js";import"./chunk-GMN3CPJN.js";import"./chunk-KF2IGOSA.js";
import"./chunk-AY642IQW.js";import"./chunk-SDS64YNZ.js";import"./chunk-B2JSR5YI.js";import"./chunk-YFEF5XH4.js";import"./chunk-E272QB5Z.js";import"./chunk-VTDGYNZE.js";
import"./chunk-MP7SYNIG.js";import"./chunk-ZZORG7NI.js";import"./chunk-6A3HLWDH.js";import"./chunk-TTBYDV73.js";import"./chunk-V5YFDIFZ.js";import"./chunk-E4TQFGWD.js";
import"./chunk-PC22VPSC.js";import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";import{$ as j,A as O,I as h}from"./chunk-63WJBAQT.js";import{A as p,Z as k,a as y,o as w,z as b}from"./chunk-OGHW37C5.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";import{existsSync as v,mkdirSync as B,writeFileSync as N}from"node:fs";import{dirname as P,join as u}from"node:path";function M(e,r,s){let i=[r,r.replace(/yaml$/,"yml")].find(o=>v(u(e,o)));return i?{path:i,written:!1}:(B(P(u(e,r)),{recursive:!0}),N(u(e,r),s,{flag:"wx"}),{path:r,written:!0})}function z({files:e,reader:r}){
let s=r.repository.urls.map(o=>h(o).split("/")[0]??""),i=(o,a)=>[...e.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes("github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i("\
.github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function Z(e,r,s){let i=await c(e,r,s),o=p(i.states.flatMap(t=>I(t)??[]),({source:t})=>t),
a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await c({...e,localSources:a},r,s):i,{states:m,tree:T}=n,E=[...w([...o,...m.flatMap(F)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.
cluster),named:e.entries.length>0,inferred:E.filter(t=>p(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(m.flatMap(
({owners:t,rootKey:f,root:q})=>t.get(f)?.job.unmapped?k(j(q.object)):[]))},l=z(T),d=r.workTree??e.directory,L=await $(e,n).catch(t=>{if(t instanceof y)return t.message;throw t}),W=[M(d,x(l),R[l]),M(d,
O,S(g))];return{...g,forge:l,files:W,audit:L}}export{Z as init};
