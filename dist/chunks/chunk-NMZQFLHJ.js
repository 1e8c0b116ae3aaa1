import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as S,c as h,d as v,e as M,f as p,g as w,h as m,i as x,j as E,k as f,l as P,m as d}from"./chunk-4KRG6MOO.js";import{$b as R,cb as $,oc as r,pc as u,qc as b,rc as O}from"./chunk-77D6ZHVI.js";var g=30,A=30,N=100,T={pass:"green",declared:"cyan",block:"red",error:"red",warn:"yellow"};function j(t,s){let{shown:o,more:l}=d(v(t),g);return[...o.flatMap(e=>{let n=m(t,e),a=[n&&`in ${n}`,e.edit&&`c\
aused by ${R(e.edit)}`].filter(Boolean);return[`${s(T[f(e)]??"bold",`${f(e)} ${e.rules.join(", ")}:`)} ${r(e.message)}`,...e.also.map(i=>`  ${r(i)}`),s("dim",a.length?`  ${r(a.join(", "))}`:"")]}),l]}
function L(t,s){let{shown:o,more:l}=d(h(t),A);if(!o.some(({owner:e})=>e.name))return[];let c=o.map(e=>[M(e.owner),p(e),e.size?P(e.removals,e.size):"",e.stays?"":"removed",m(t,e)]);return[s("bold","By \
owner"),...b(c),l]}function _(t,s){let{shown:o,more:l}=d(S(t.removals),N);if(o.length===0)return[];let c=o.map(n=>[n.fate,$(n),w(n),n.declaredAt?`${n.declaredAt.file}:${n.declaredAt.line}`:"",m(t,n)]),
e=b(c).map((n,a)=>{let{counted:y,irreplaceable:i}=o[a]??{};return y?i?s("red",n):n:s("dim",n)});return[s("bold","Objects"),...e,l]}function D(t,s){return O([s("bold",s(T[t.verdict]??"bold",r(E(t)))),s(
"dim",r(x(t)))],t.errors.flatMap(o=>u(o,"")),j(t,s),L(t,s),_(t,s),t.notes.map(o=>s("dim",r(o))),...t.nextSteps.map(({title:o,text:l,code:c})=>[`${s("bold",`${o}.`)} ${r(l)}`.trimEnd(),...c?u(c.text," \
   ").map(e=>s("cyan",e)):[]]))}export{D as a};
