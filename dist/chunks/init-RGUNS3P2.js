import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R,c as S,d as T}from"./chunk-KAMVC3HI.js";import"./chunk-Q5NSDCOP.js";import{a as x}from"./chunk-FIEM36J4.js";import{a as u}from"./chunk-OHPV45SQ.js";import"./chunk-6WVASMEA.js";
import"./chunk-X6OKRAI6.js";import"./chunk-MYOVGGM6.js";import{e as I,i as $}from"./chunk-GRXR5AAJ.js";import"./chunk-WDU5G3NL.js";import"./chunk-AO3UKSB6.js";import"./chunk-HXC2F4ZB.js";
import"./chunk-JNWZS5AQ.js";import"./chunk-GZPMKMVT.js";import"./chunk-XMEMDKQA.js";import"./chunk-2HKTJXLR.js";import"./chunk-Y2FAPO73.js";import"./chunk-FVM3OVEM.js";
import"./chunk-TEJZVTEM.js";import{I as h,Xa as j,a as y,c as w,ea as O,n as b,o as c,rb as F,va as k}from"./chunk-BSZZLJJS.js";import"./chunk-ZZORG7NI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as B,mkdirSync as C,writeFileSync as N}from"node:fs";import{dirname as P,join as p}from"node:path";function M(r,e,s){let i=[e,e.replace(/yaml$/,"yml")].find(o=>B(p(r,o)));return i?{path:i,written:!1}:(w(e,"Check its directory, and run this again.",()=>{C(P(p(r,e)),{recursive:!0}),N(p(r,e),s,{flag:"\
wx"})}),{path:e,written:!0})}function z({files:r,reader:e}){let s=e.repository.urls.map(o=>k(o).split("/")[0]??""),i=(o,a)=>[...r.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes(
"github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i(".github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function tt(r,e,s){let i=await u(
r,e,s),o=c(i.states.flatMap(t=>$(t)??[]),({source:t})=>t),a=o.map(({source:t,directory:m})=>`${t}=${m}`),n=o.length>0?await u({...r,localSources:a},e,s):i,{states:f,tree:E}=n,L=[...O([...o,...f.flatMap(
I)],({source:t})=>t).values()],g={clusters:f.map(({root:t})=>t.cluster),named:r.entries.length>0,inferred:L.filter(t=>c(t,({directory:m})=>m).length===1).map(([t])=>t),remarks:f.flatMap(({start:t})=>t.
inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:b(f.flatMap(({owners:t,rootKey:m,root:v})=>t.get(m)?.job.unmapped?j(F(v.object)):[]))},l=z(E),d=e.workTree??r.directory,W=await x(r,n).catch(t=>{if(t instanceof
y)return t.message;throw t}),q=[M(d,R(l),S[l]),M(d,h,T(g))];return{...g,forge:l,files:q,audit:W}}export{tt as init};
