import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as S,b as O,c as $,d as w,e as C,f as I,g as A,h as L,i as h,j as p,k}from"./chunk-ORPMRJ46.js";import{l as T,m as M}from"./chunk-W3KMN4NH.js";import{$b as b,S as f,T as u,U as R,
Yb as g,Zb as y,_b as d}from"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var E=200,P=10;function _(t,o,n){let{shown:c,more:r}=M(o,o[0]?.error?P:E),s=c.map(e=>[S(e.id),e.time.slice(0,10),u(e.subject,50)||" ",e.error?"":f(e.removals,"object"),k(e)]),m=d(s).flatMap((e,l)=>{let i=c[l],
a=i.error?u(R(i.error),200):w(i);return[e,n(i.error?"dim":"red",a&&`    ${g(a)}`)]});return[n("bold",t),...m,r]}function N(t,o){let n=A(t),c=Math.max(...n.flatMap(([,s])=>s.map(({stopped:m})=>m))),r=n.
flatMap(([s,m])=>m.map(({value:e,current:l,stopped:i,accidentsStopped:a},x)=>[x===0?s:" ",`${e}${l?" (now)":""}`,T(i,c,20),String(i),t.counts.likelyAccidents?`${a} of ${f(t.counts.likelyAccidents,"lik\
ely accident")}`:""]));return[o("bold",I),...d(r)]}function G(t,o){let{text:n,yaml:c}=L(t);return b([o("bold",O(t)),$(t)],...C(t).map(([r,s])=>_(r,s,o)),N(t,o),p(t).length>0?[o("bold",h),...d(p(t))]:[],
[`${o("bold","Suggested policy.")} ${n}`,...y(c,"    ").map(r=>o("cyan",r))],t.notes.map(r=>o("dim",r)))}export{G as renderReplayText};
