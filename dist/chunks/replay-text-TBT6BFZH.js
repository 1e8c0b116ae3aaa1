import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as S,b as O,c as $,d as w,e as C,f as I,g as A,h as L,i as h,j as p,k}from"./chunk-XNDE5RTM.js";import{l as T,m as M}from"./chunk-7FWGHDTL.js";import"./chunk-J5734NZM.js";import{
d as g,e as y,f as l,g as b}from"./chunk-TTBYDV73.js";import"./chunk-R6OQZ327.js";import"./chunk-L2V6JDIJ.js";import"./chunk-4ZBGCMPT.js";import"./chunk-OPFYFAOE.js";import"./chunk-SYR3WMPQ.js";
import"./chunk-PVJXTIUL.js";import"./chunk-5IQ3N3YW.js";import{c as f,d as u,e as R}from"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-ZZORG7NI.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";var E=200,P=10;function _(t,o,n){let{shown:c,more:r}=M(o,o[0]?.error?P:E),s=c.map(e=>[S(e.id),e.time.slice(0,10),u(e.subject,50)||" ",e.error?"":f(e.removals,"object"),k(e)]),m=l(s).flatMap((e,d)=>{let i=c[d],
a=i.error?u(R(i.error),200):w(i);return[e,n(i.error?"dim":"red",a&&`    ${g(a)}`)]});return[n("bold",t),...m,r]}function N(t,o){let n=A(t),c=Math.max(...n.flatMap(([,s])=>s.map(({stopped:m})=>m))),r=n.
flatMap(([s,m])=>m.map(({value:e,current:d,stopped:i,accidentsStopped:a},x)=>[x===0?s:" ",`${e}${d?" (now)":""}`,T(i,c,20),String(i),t.counts.likelyAccidents?`${a} of ${f(t.counts.likelyAccidents,"lik\
ely accident")}`:""]));return[o("bold",I),...l(r)]}function G(t,o){let{text:n,yaml:c}=L(t);return b([o("bold",O(t)),$(t)],...C(t).map(([r,s])=>_(r,s,o)),N(t,o),p(t).length>0?[o("bold",h),...l(p(t))]:[],
[`${o("bold","Suggested policy.")} ${n}`,...y(c,"    ").map(r=>o("cyan",r))],t.notes.map(r=>o("dim",r)))}export{G as renderReplayText};
