import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as B,c as I,e as T,f as v,g as h}from"./chunk-KVPR2XG7.js";import{N as E,d as R,ka as S,qb as _,rb as k,tb as O,ub as L,va as y,wa as m,ya as j}from"./chunk-PUQMRKKZ.js";var q=300,A=2e3,F=n=>Math.max(0,...(n.match(/`+/g)??[]).map(e=>e.length));function p(n){let e=L(m(n,q)).replaceAll("|","\\|"),t="`".repeat(F(e)+1);return e?t.length>1?`${t} ${e} ${t}`:`${t}${e}${t}`:""}
var x=n=>O(m(n,A)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),c=n=>m(n,
A).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).map((e,t)=>t%2?p(e.replaceAll("`","")):x(e)).join("");function M(n,e){let t="`".repeat(Math.max(3,F(e)+1));return`${t}${n}
${e.trimEnd().split(`
`).map(L).join(`
`)}
${t}`}function N(n,e){if(e.length===0)return"";let t=n.map((i,a)=>e.some(l=>l[a])),r=i=>`| ${i.filter((a,l)=>t[l]).join(" | ")} |`;return[r(n),r(n.map(()=>"---")),...e.map(r)].join(`
`)}var g=(...n)=>n.filter(Boolean).join(`

`),$=(n,e)=>e?g(`<details><summary>${n}</summary>`,e,"</details>"):"";function C(n,e){let t=200;for(;t>0&&Buffer.byteLength(e(t))>n;)t=Math.floor(t/2);return e(t)}var z=1e6,dn=65e3,G={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function Y(n,e,{file:t,line:r}){let i=S(t).replace(/[()]/g,escape);return e?`[${p(n)}](${e}\
/${i}#L${r})`:p(n)}var J=(n,e)=>n?Y(k(n),n.change==="deleted"?e?.base:e?.head,n):"",K=(n,e)=>n?Y(`${n.file}:${n.line}`,e?.base,n):"";function Q({title:n,text:e,code:t},r){let a=t&&Buffer.byteLength(t.
text)>r?"It is too long to show here: see the job's log.":t&&M(t.language,t.text);return g(`**${n}.** ${c(e)}`,a??"")}function V(n,e,t){let{label:r,rules:i,declared:a,message:l,also:b,others:u,where:o,
edit:d,data:f}=n;return`${[`- ${G[r]} **${i.join(", ")}**${a?" (declared)":""}:`,...[l,...b].map(c),u.length>0&&`It also applies to ${j(u.map(p),Math.max(e,1))}.`,o&&`In ${c(o)}.`,d&&`Caused by ${J(d,
t)}.`].filter(Boolean).join(" ")}${f&&`
  - ${c(f)}`}`}var W=({rule:n,label:e})=>_.includes(n)||e==="warn"&&["uninstalled","unseen-change"].includes(n),X=5;function gn(n,e=z,t){let r=I(n),i=r.filter((o,d)=>d===0||!W(o)).slice(0,X),a=R(r,i),
l=B(n),[b="",...u]=n.nextSteps.map(o=>Q(o,e/8));return C(e,o=>{let d=h(n.errors,Math.max(1,Math.min(o,10))),f=s=>{let{shown:P,more:U}=h(s,o);return g(P.map(H=>V(H,o,t)).join(`
`),U)},w=h(l,o),D=w.shown.map(s=>[p(E(s)),c(`${s.fate}, ${s.why}`),K(s.declaredAt,t),c(s.where)]);return`${g(`### ${G[n.verdict]} ${x(v(n))}`,...d.shown.map(s=>M("text",m(s,3e3))),d.more,f(i),b,$(n.declareCommand?
"Declare the removal, or take another way":"Other ways forward",g(...u)),$(y(a.length,"more finding"),f(a)),$(y(l.length,"object"),g(N(["Object","Fate","File","Cluster"],D),w.more)),...[...n.notes,T(n)].
filter(Boolean).map(s=>`<sub>${c(s)}</sub>`))}
`})}export{p as a,x as b,c,N as d,g as e,$ as f,C as g,z as h,dn as i,K as j,gn as k};
