import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as k,b as O,c as w,d as D,e as U,f as _,g as I,h as v,i as y,j as M,k as S,l as x,m as z}from"./chunk-SPJEJ37U.js";import{a as f,b as d,c as u,d as l,e as i,f as $,g as L,h as b,j as h}from"./chunk-5FBS7FYR.js";
import{h as R,i as T,m as A}from"./chunk-W3KMN4NH.js";import{N as g,S as E,Ya as a}from"./chunk-TUJCOCLZ.js";function C(e,r,t){let n=w(e,r),{shown:m,more:p}=A(n,t),c=m.map(o=>[`${"&emsp;".repeat(o.depth)}${f(a(o.owner))}`,U(o),_(o)]);return i(`#### ${f(r)}`,$(E(n.length,"owner"),i(l(D,c),p)))}function F(e,r,t,n){
let{shown:m,more:p}=A(I(e,r).flatMap(({rows:s})=>s),t),c=m.map(s=>[h(M(s),n),u(`${s.message} ${y(s)}`.trim()),u(R(e,s))]),o=r==="unprotected"?d(v(e)):"";return e.counts[r]>0?i(`#### ${k[r]}`,l(["Where",
"Finding","Cluster"],c),p,o):""}function H(e,r){let{shown:t,more:n}=A(e.unread,r),m=t.map(({file:p,object:c})=>[f(a(c)),f(p)]);return e.unread.length>0?i(`#### ${x}`,l(["Kustomization","File"],m),n,d(
z)):""}var j=(e,r)=>L(b,t=>`${i(`### ${e.verdict==="block"?"\u{1F6D1} ":""}${d(O(e))}`,d(S(e)),...g.map(n=>F(e,n,t,r)),H(e,t),...e.clusters.map(n=>C(e,n,t)),...[...e.notes,T(e)].map(n=>`<sub>${u(n)}</\
sub>`))}
`);export{j as a};
