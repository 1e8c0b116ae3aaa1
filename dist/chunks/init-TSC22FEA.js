import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R,c as S,d as T}from"./chunk-M4V3VGW6.js";import"./chunk-AHO5IDHC.js";import{a as x}from"./chunk-WV5KWQVO.js";import{a as u}from"./chunk-SUFBHJ24.js";import"./chunk-3MXMMC3W.js";
import"./chunk-KUHB67B3.js";import{e as I,i as $}from"./chunk-HMBTVFBI.js";import"./chunk-PTFAKOMQ.js";import"./chunk-23QVJOTG.js";import"./chunk-35GXHCQY.js";import"./chunk-GVCFCHGL.js";
import"./chunk-UD2KJBPJ.js";import"./chunk-UZMRCKYZ.js";import"./chunk-22AZWS53.js";import"./chunk-YC2BZPFI.js";import"./chunk-WXK2P4JM.js";import"./chunk-X56JHOIY.js";
import"./chunk-7UHUUV5B.js";import"./chunk-ZZORG7NI.js";import{Cc as F,Q as h,R as c,Xa as j,a as y,d as w,ma as O,sa as k,x as b}from"./chunk-SKJ523CD.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as B,mkdirSync as C,writeFileSync as N}from"node:fs";import{dirname as P,join as p}from"node:path";function M(r,e,s){let i=[e,e.replace(/yaml$/,"yml")].find(o=>B(p(r,o)));return i?{path:i,written:!1}:(w(e,"Check its directory, and run this again.",()=>{C(P(p(r,e)),{recursive:!0}),N(p(r,e),s,{flag:"\
wx"})}),{path:e,written:!0})}function z({files:r,reader:e}){let s=e.repository.urls.map(o=>k(o).split("/")[0]??""),i=(o,a)=>[...r.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes(
"github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i(".github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function tt(r,e,s){let i=await u(
r,e,s),o=c(i.states.flatMap(t=>$(t)??[]),({source:t})=>t),a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await u({...r,localSources:a},e,s):i,{states:m,tree:E}=n,L=[...b([...o,...m.flatMap(
I)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.cluster),named:r.entries.length>0,inferred:L.filter(t=>c(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.
inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:h(m.flatMap(({owners:t,rootKey:f,root:v})=>t.get(f)?.job.unmapped?j(F(v.object)):[]))},l=z(E),d=e.workTree??r.directory,W=await x(r,n).catch(t=>{if(t instanceof
y)return t.message;throw t}),q=[M(d,R(l),S[l]),M(d,O,T(g))];return{...g,forge:l,files:q,audit:W}}export{tt as init};
