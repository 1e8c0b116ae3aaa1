import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as A,b as g,c as a,d as E,e as l,f as F,g as G,h as B,j as K}from"./chunk-NV6DK4ET.js";import{a as R,b as $,c as L,d as I,e as _,f as b,g as D,h as S,i as U,j as w,k,l as y,m as M}from"./chunk-3DGWDWXA.js";
import{d as T,e as O,g as f}from"./chunk-GS6NBR7I.js";import{Cb as p,Eb as x,Fb as C,R as d,yc as h,za as z}from"./chunk-AIPVOPQB.js";function Y(e,n,r){let t=L(e,n),{shown:o,more:s}=f(t,r),m=o.map(c=>[`${"&emsp;".repeat(c.depth)}${A(d(c.owner))}`,_(c),b(c)]);return l(`#### ${A(n)}`,F(z(t.length,"owner"),l(E(I,m),s)))}function j(e,n,r,t){
let{shown:o,more:s}=f(D(e,n).flatMap(({rows:i})=>i),r),m=o.map(i=>[K(w(i),t),a(`${i.message} ${U(i)}`.trim()),a(T(e,i))]),c=n==="unprotected"?g(S(e)):"";return e.counts[n]>0?l(`#### ${R[n]}`,E(["Where",
"Finding","Cluster"],m),s,c):""}function q(e,n){let{shown:r,more:t}=f(e.unread,n),o=r.map(({file:s,object:m})=>[A(d(m)),A(s)]);return e.unread.length>0?l(`#### ${y}`,E(["Kustomization","File"],o),t,g(
M)):""}var ce=(e,n=!1,r)=>G(B,t=>`${l(`### ${e.verdict==="block"?"\u{1F6D1} ":""}${g($(e))}`,g(k(e)),...h.map(o=>j(e,o,t,r)),q(e,t),...(n?e.clusters:[]).map(o=>Y(e,o,t)),...[...e.notes,O(e)].map(o=>`<\
sub>${a(o)}</sub>`))}
`);var J=300,P=200,Q=10;function X(e,n,r){let{shown:t,more:o}=f(L(e,n),J),s=t.map(i=>[`${"  ".repeat(i.depth)}${d(i.owner)}`,_(i),b(i)]),[m="",...c]=x([I,...s]);return[r("bold",p(n)),r("dim",m),...c,o]}function Z(e,n,r){
let t=f(D(e,n),P),o=t.shown.flatMap(({file:s,rows:m})=>{let{shown:c,more:i}=f(m,n==="unseen"||s?Q:P),V=c.flatMap(u=>{let[v,N]=[w(u),T(e,u)];if(s)return`    ${p(u.message)}${N&&r("dim",` In ${p(N)}.`)}`;
let W=[v&&`${v.file}:${v.line}`,N].filter(Boolean).join(", in ");return[`  ${p(u.message)}`,...[W,U(u)].map(H=>H&&r("dim",`    ${p(H)}`))]});return[s?`  ${p(s)} (${m.length})`:"",...V,i&&`    ${i}`]});
return o.length>0?[r("bold",R[n]),...o,t.more,n==="unprotected"?r("cyan",`  ${S(e)}`):""]:[]}function ee(e,n){let{shown:r,more:t}=f(e.unread,P),o=x(r.map(({file:s,object:m})=>[d(m),s]));return o.length>
0?[n("bold",y),...o,t,`  ${M}`]:[]}var ge=(e,n,r=!1)=>C([n("bold",e.verdict==="block"?n("red",$(e)):$(e)),k(e),n("dim",p(O(e)))],...h.map(t=>Z(e,t,n)),ee(e,n),e.notes.map(t=>n("dim",p(t))),...(r?e.clusters:
[]).map(t=>X(e,t,n)));export{ce as a,ge as b};
