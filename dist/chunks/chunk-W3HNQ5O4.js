import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as A,b as g,c as E,d as a,e as l,f as F,g as G,h as B,j as K}from"./chunk-ETMUB7IU.js";import{a as R,b as $,c as L,d as I,e as _,f as b,g as D,h as S,i as U,j as w,k,l as y,m as M}from"./chunk-PNBVXBRB.js";
import{e as T,f as O,i as d}from"./chunk-QIA5G34B.js";import{N as f,jc as h,tb as p,va as z,vb as x,wb as C}from"./chunk-A6BXOIRI.js";function Y(e,n,t){let r=L(e,n),{shown:i,more:o}=d(r,t),m=i.map(c=>[`${"&emsp;".repeat(c.depth)}${A(f(c.owner))}`,_(c),b(c)]);return l(`#### ${A(n)}`,F(z(r.length,"owner"),l(a(I,m),o)))}function j(e,n,t,r){
let{shown:i,more:o}=d(D(e,n).flatMap(({rows:s})=>s),t),m=i.map(s=>[K(w(s),r),E(`${s.message} ${U(s)}`.trim()),E(T(e,s))]),c=n==="unprotected"?g(S(e)):"";return e.counts[n]>0?l(`#### ${R[n]}`,a(["Where",
"Finding","Cluster"],m),o,c):""}function q(e,n){let{shown:t,more:r}=d(e.unread,n),i=t.map(({file:o,object:m})=>[A(f(m)),A(o)]);return e.unread.length>0?l(`#### ${y}`,a(["Kustomization","File"],i),r,g(
M)):""}var ce=(e,n)=>G(B,t=>`${l(`### ${e.verdict==="block"?"\u{1F6D1} ":""}${g($(e))}`,g(k(e)),...h.map(r=>j(e,r,t,n)),q(e,t),...e.clusters.map(r=>Y(e,r,t)),...[...e.notes,O(e)].map(r=>`<sub>${E(r)}<\
/sub>`))}
`);var J=300,P=200,Q=10;function X(e,n,t){let{shown:r,more:i}=d(L(e,n),J),o=r.map(s=>[`${"  ".repeat(s.depth)}${f(s.owner)}`,_(s),b(s)]),[m="",...c]=x([I,...o]);return[t("bold",p(n)),t("dim",m),...c,i]}function Z(e,n,t){
let r=d(D(e,n),P),i=r.shown.flatMap(({file:o,rows:m})=>{let{shown:c,more:s}=d(m,n==="unseen"||o?Q:P),V=c.flatMap(u=>{let[v,N]=[w(u),T(e,u)];if(o)return`    ${p(u.message)}${N&&t("dim",` In ${p(N)}.`)}`;
let W=[v&&`${v.file}:${v.line}`,N].filter(Boolean).join(", in ");return[`  ${p(u.message)}`,...[W,U(u)].map(H=>H&&t("dim",`    ${p(H)}`))]});return[o?`  ${p(o)} (${m.length})`:"",...V,s&&`    ${s}`]});
return i.length>0?[t("bold",R[n]),...i,r.more,n==="unprotected"?t("cyan",`  ${S(e)}`):""]:[]}function ee(e,n){let{shown:t,more:r}=d(e.unread,P),i=x(t.map(({file:o,object:m})=>[f(m),o]));return i.length>
0?[n("bold",y),...i,r,`  ${M}`]:[]}var ge=(e,n)=>C([n("bold",e.verdict==="block"?n("red",$(e)):$(e)),k(e),n("dim",p(O(e)))],...h.map(t=>Z(e,t,n)),ee(e,n),e.notes.map(t=>n("dim",p(t))),...e.clusters.map(
t=>X(e,t,n)));export{ce as a,ge as b};
