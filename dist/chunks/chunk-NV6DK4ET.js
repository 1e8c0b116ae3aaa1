import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as v,c as A,e as N,f as C,g as $}from"./chunk-GS6NBR7I.js";import{Aa as m,Bb as T,Ca as B,Cb as R,R as k,d as j,oa as O,xb as F,y as _,yb as I,za as x}from"./chunk-AIPVOPQB.js";var Q=300,G=2e3,Y=n=>Math.max(0,...(n.match(/`+/g)??[]).map(e=>e.length));function p(n){let e=R(m(n,Q)).replaceAll("|","\\|"),t="`".repeat(Y(e)+1);return e?t.length>1?`${t} ${e} ${t}`:`${t}${e}${t}`:""}
var M=n=>T(m(n,G)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),c=n=>m(n,
G).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).map((e,t)=>t%2?p(e.replaceAll("`","")):M(e)).join("");function E(n,e){let t="`".repeat(Math.max(3,Y(e)+1));return`${t}${n}
${e.trimEnd().split(`
`).map(R).join(`
`)}
${t}`}function D(n,e){if(e.length===0)return"";let t=n.map((s,a)=>e.some(l=>l[a])),o=s=>`| ${s.filter((a,l)=>t[l]).join(" | ")} |`;return[o(n),o(n.map(()=>"---")),...e.map(o)].join(`
`)}var g=(...n)=>n.filter(Boolean).join(`

`),b=(n,e)=>e?g(`<details><summary>${n}</summary>`,e,"</details>"):"";function P(n,e){let t=200;for(;t>0&&Buffer.byteLength(e(t))>n;)t=Math.floor(t/2);return e(t)}var V=1e6,fn=65e3,U={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function q(n,e,{file:t,line:o}){let s=O(t).replace(/[()]/g,escape);return e?`[${p(n)}](${e}\
/${s}#L${o})`:p(n)}var W=(n,e)=>n?q(I(n),n.change==="deleted"?e?.base:e?.head,n):"",X=(n,e)=>n?q(`${n.file}:${n.line}`,e?.base,n):"";function Z({title:n,text:e,code:t},o){let a=t&&Buffer.byteLength(t.
text)>o?"It is too long to show here: see the job's log.":t&&E(t.language,t.text);return g(`**${n}.** ${c(e)}`,a??"")}function nn(n,e,t){let{label:o,rules:s,declared:a,message:l,also:y,others:h,where:r,
edit:d,data:f}=n;return`${[`- ${U[o]} **${s.join(", ")}**${a?" (declared)":""}:`,...[l,...y].map(c),h.length>0&&`It also applies to ${B(h.map(p),Math.max(e,1))}.`,r&&`In ${c(r)}.`,d&&`Caused by ${W(d,
t)}.`].filter(Boolean).join(" ")}${f&&`
  - ${c(f)}`}`}var en=({rule:n,label:e})=>F.includes(n)||e==="warn"&&["uninstalled","unseen-change"].includes(n),tn=5;function un(n,e=V,t){let o=A(n),s=o.filter((r,d)=>d===0||!en(r)).slice(0,tn),a=j(o,
s),l=v(n),[y="",...h]=n.nextSteps.map(r=>Z(r,e/8));return P(e,r=>{let d=$(n.errors,Math.max(1,Math.min(r,10))),f=i=>{let{shown:S,more:z}=$(i,r),J=(u,L)=>_(u.edit,S[L-1]?.edit),K=S.map((u,L)=>nn(J(u,L)?
{...u,edit:void 0}:u,r,t));return g(K.join(`
`),z)},w=$(l,r),H=w.shown.map(i=>[p(k(i)),c(`${i.fate}, ${i.why}`),X(i.declaredAt,t),c(i.where)]);return`${g(`### ${U[n.verdict]} ${M(C(n))}`,...d.shown.map(i=>E("text",m(i,3e3))),d.more,f(s),y,b(n.declareCommand?
"Declare the removal, or take another way":"Other ways forward",g(...h)),b(x(a.length,"more finding"),f(a)),b(x(l.length,"object"),g(D(["Object","Fate","File","Cluster"],H),w.more)),...[...n.notes,N(n)].
filter(Boolean).map(i=>`<sub>${c(i)}</sub>`))}
`})}export{p as a,M as b,c,D as d,g as e,b as f,P as g,V as h,fn as i,X as j,un as k};
