import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as S,c as h,d as v,e as M,f as w,g as x,h as m,i as E,j as P,k as f,l as T,m as d}from"./chunk-DGG7VZLP.js";import{hb as R,lb as r,mb as u,nb as b,ob as O,p as y}from"./chunk-EDTXOITE.js";var p=30,A=30,N=100,g={pass:"green",declared:"cyan",block:"red",error:"red",warn:"yellow"};function j(t,s){let{shown:o,more:l}=d(v(t),p);return[...o.flatMap(e=>{let n=m(t,e),a=[n&&`in ${n}`,e.edit&&`c\
aused by ${R(e.edit)}`].filter(Boolean);return[`${s(g[f(e)]??"bold",`${f(e)} ${e.rules.join(", ")}:`)} ${r(e.message)}`,...e.also.map(i=>`  ${r(i)}`),s("dim",a.length?`  ${r(a.join(", "))}`:"")]}),l]}
function L(t,s){let{shown:o,more:l}=d(h(t),A);if(!o.some(({owner:e})=>e.name))return[];let c=o.map(e=>[M(e.owner),w(e),e.size?T(e.removals,e.size):"",e.stays?"":"removed",m(t,e)]);return[s("bold","By \
owner"),...b(c),l]}function _(t,s){let{shown:o,more:l}=d(S(t.removals),N);if(o.length===0)return[];let c=o.map(n=>[n.fate,y(n),x(n),n.declaredAt?`${n.declaredAt.file}:${n.declaredAt.line}`:"",m(t,n)]),
e=b(c).map((n,a)=>{let{counted:$,irreplaceable:i}=o[a]??{};return $?i?s("red",n):n:s("dim",n)});return[s("bold","Objects"),...e,l]}function D(t,s){return O([s("bold",s(g[t.verdict]??"bold",r(P(t)))),s(
"dim",r(E(t)))],t.errors.flatMap(o=>u(o,"")),j(t,s),L(t,s),_(t,s),t.notes.map(o=>s("dim",r(o))),...t.nextSteps.map(({title:o,text:l,code:c})=>[`${s("bold",`${o}.`)} ${r(l)}`.trimEnd(),...c?u(c.text," \
   ").map(e=>s("cyan",e)):[]]))}export{D as a};
