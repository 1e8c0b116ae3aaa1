import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R,c as S,d as T}from"./chunk-4WU5P6JP.js";import"./chunk-Q5NSDCOP.js";import{a as x}from"./chunk-366W54CJ.js";import{a as u}from"./chunk-MJVSDIX7.js";import"./chunk-UO6RHRHJ.js";
import"./chunk-RJEYRYZK.js";import"./chunk-TLEZMHVR.js";import{e as I,i as $}from"./chunk-2U7XT63U.js";import"./chunk-5JXRLBSW.js";import"./chunk-LZ6GZM4N.js";import"./chunk-PIR7M7LX.js";
import"./chunk-HBLQLAFD.js";import"./chunk-EHI3LDYG.js";import"./chunk-B7YOKZSI.js";import"./chunk-WXWKOPOL.js";import"./chunk-IG46FROH.js";import"./chunk-INZEHL4X.js";
import"./chunk-5YQROIWG.js";import{Ba as O,Ha as k,Ic as F,T as b,W as h,cb as j,h as y,i as c,r as w}from"./chunk-77D6ZHVI.js";import"./chunk-ZZORG7NI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";import{existsSync as B,mkdirSync as C,writeFileSync as N}from"node:fs";import{dirname as P,join as p}from"node:path";function M(r,e,s){let i=[e,e.replace(/yaml$/,"yml")].find(o=>B(p(r,o)));return i?{path:i,written:!1}:(h(e,"Check its directory, and run this again.",()=>{C(P(p(r,e)),{recursive:!0}),N(p(r,e),s,{flag:"\
wx"})}),{path:e,written:!0})}function z({files:r,reader:e}){let s=e.repository.urls.map(o=>k(o).split("/")[0]??""),i=(o,a)=>[...r.keys()].some(n=>n.startsWith(o))||s.some(n=>a.test(n));return s.includes(
"github.com")?"github":i(".gitlab-ci.yml",/gitlab/)&&!i(".github/workflows/",/^$/)?"gitlab":i(".forgejo/",/codeberg|forgejo/)?"forgejo":i(".gitea/",/gitea/)?"gitea":"github"}async function tt(r,e,s){let i=await u(
r,e,s),o=c(i.states.flatMap(t=>$(t)??[]),({source:t})=>t),a=o.map(({source:t,directory:f})=>`${t}=${f}`),n=o.length>0?await u({...r,localSources:a},e,s):i,{states:m,tree:E}=n,L=[...w([...o,...m.flatMap(
I)],({source:t})=>t).values()],g={clusters:m.map(({root:t})=>t.cluster),named:r.entries.length>0,inferred:L.filter(t=>c(t,({directory:f})=>f).length===1).map(([t])=>t),remarks:m.flatMap(({start:t})=>t.
inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:y(m.flatMap(({owners:t,rootKey:f,root:v})=>t.get(f)?.job.unmapped?j(F(v.object)):[]))},l=z(E),d=e.workTree??r.directory,W=await x(r,n).catch(t=>{if(t instanceof
b)return t.message;throw t}),q=[M(d,R(l),S[l]),M(d,O,T(g))];return{...g,forge:l,files:q,audit:W}}export{tt as init};
