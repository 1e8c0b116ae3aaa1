import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as _,b as g,c as a,d as D,e as S,f as b,g as L,h as y,i as M,j as N,k as P,l as U,m as w}from"./chunk-SPJEJ37U.js";import{h as I,i as R,m as f}from"./chunk-W3KMN4NH.js";import{$b as h,
N as T,Ya as u,Yb as o,_b as $}from"./chunk-TUJCOCLZ.js";var k=300,E=200,G=10;function H(e,n,t){let{shown:c,more:s}=f(a(e,n),k),r=c.map(i=>[`${"  ".repeat(i.depth)}${u(i.owner)}`,S(i),b(i)]),[m="",...l]=$([D,...r]);return[t("bold",o(n)),t("dim",m),...l,s]}function j(e,n,t){
let c=f(L(e,n),E),s=c.shown.flatMap(({file:r,rows:m})=>{let{shown:l,more:i}=f(m,n==="unseen"||r?G:E),x=l.flatMap(d=>{let[p,A]=[N(d),I(e,d)];if(r)return`    ${o(d.message)}${A&&t("dim",` In ${o(A)}.`)}`;
let v=[p&&`${p.file}:${p.line}`,A].filter(Boolean).join(", in ");return[`  ${o(d.message)}`,...[v,M(d)].map(O=>O&&t("dim",`    ${o(O)}`))]});return[r?`  ${o(r)} (${m.length})`:"",...x,i&&`    ${i}`]});
return s.length>0?[t("bold",_[n]),...s,c.more,n==="unprotected"?t("cyan",`  ${y(e)}`):""]:[]}function z(e,n){let{shown:t,more:c}=f(e.unread,E),s=$(t.map(({file:r,object:m})=>[u(m),r]));return s.length>
0?[n("bold",U),...s,c,`  ${w}`]:[]}var W=(e,n)=>h([n("bold",e.verdict==="block"?n("red",g(e)):g(e)),P(e),n("dim",o(R(e)))],...T.map(t=>j(e,t,n)),z(e,n),e.notes.map(t=>n("dim",o(t))),...e.clusters.map(
t=>H(e,t,n)));export{W as a};
