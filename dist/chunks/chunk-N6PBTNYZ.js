import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as _,b as g,c as a,d as D,e as S,f as b,g as L,h as y,i as M,j as N,k as P,l as U,m as w}from"./chunk-ZQIOOPVS.js";import{h as I,i as R,m as f}from"./chunk-S26LVVZL.js";import{d as o,
f as $,g as h}from"./chunk-TTBYDV73.js";import{c as T}from"./chunk-E4TQFGWD.js";import{Z as u}from"./chunk-OGHW37C5.js";var k=300,E=200,G=10;function H(e,n,t){let{shown:i,more:s}=f(a(e,n),k),r=i.map(c=>[`${"  ".repeat(c.depth)}${u(c.owner)}`,S(c),b(c)]),[m="",...l]=$([D,...r]);return[t("bold",o(n)),t("dim",m),...l,s]}function j(e,n,t){
let i=f(L(e,n),E),s=i.shown.flatMap(({file:r,rows:m})=>{let{shown:l,more:c}=f(m,n==="unseen"||r?G:E),x=l.flatMap(d=>{let[A,p]=[N(d),I(e,d)];if(r)return`    ${o(d.message)}${p&&t("dim",` In ${o(p)}.`)}`;
let v=[A&&`${A.file}:${A.line}`,p].filter(Boolean).join(", in ");return[`  ${o(d.message)}`,...[v,M(d)].map(O=>O&&t("dim",`    ${o(O)}`))]});return[r?`  ${o(r)} (${m.length})`:"",...x,c&&`    ${c}`]});
return s.length>0?[t("bold",_[n]),...s,i.more,n==="unprotected"?t("cyan",`  ${y(e)}`):""]:[]}function z(e,n){let{shown:t,more:i}=f(e.unread,E),s=$(t.map(({file:r,object:m})=>[u(m),r]));return s.length>
0?[n("bold",U),...s,i,`  ${w}`]:[]}var W=(e,n)=>h([n("bold",e.verdict==="block"?n("red",g(e)):g(e)),P(e),n("dim",o(R(e)))],...T.map(t=>j(e,t,n)),z(e,n),e.notes.map(t=>n("dim",o(t))),...e.clusters.map(
t=>H(e,t,n)));export{W as a};
