import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as G,c as J,d as T,e as I,f as z,g as D,h as M,i as P,j as Y,k as q,l as F,m as L}from"./chunk-DGG7VZLP.js";import{N as k,Y as B,fa as N,hb as A,jb as C,lb as O,p as i,qa as R,ra as u}from"./chunk-EDTXOITE.js";var te=300,H=2e3,U=e=>Math.max(0,...(e.match(/`+/g)??[]).map(t=>t.length));function w(e){let t=O(u(e,te)).replaceAll("|","\\|"),n="`".repeat(U(t)+1);return t?n.length>1?`${n} ${t} ${n}`:`${n}${t}${n}`:
""}var S=e=>C(u(e,H)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),$=e=>u(
e,H).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).map((t,n)=>n%2?w(t.replaceAll("`","")):S(t)).join("");function j(e,t){let n="`".repeat(Math.max(3,U(t)+1));return`${n}${e}
${t.trimEnd().split(`
`).map(O).join(`
`)}
${n}`}function E(e,t){if(t.length===0)return"";let n=e.map((c,l)=>t.some(m=>m[l])),a=c=>`| ${c.filter((l,m)=>n[m]).join(" | ")} |`;return[a(e),a(e.map(()=>"---")),...t.map(a)].join(`
`)}var y=(...e)=>e.filter(Boolean).join(`

`),W=(e,t)=>t?y(`<details><summary>${e}</summary>`,t,"</details>"):"";function K(e,t){let n=200;for(;n>0&&Buffer.byteLength(t(n))>e;)n=Math.floor(n/2);return t(n)}var Q=24,ne=e=>`"${u(e,80).replace(/[^\w ./-]/gu,t=>`#${t.codePointAt(0)};`)}"`;function V(e){let t=k(e.filter(o=>o.counted),i),n=B(t,({takenBy:o})=>o?i(o):""),a=(n.get("")??[]).filter(o=>n.has(i(o)));
if(a.length===0)return"";let c=new Map,l=(o,f,s="")=>{let g=c.get(o);return g||(c.set(o,`n${c.size}`),`${c.get(o)}[${ne(f)}]${s}`)},m=o=>l(i(o),i(o),o.irreplaceable?":::lost":""),d=[],b=a.slice(0,Q/3);
for(let o of b)d.push(`${l(i(o.owner),i(o.owner))} -->|removes| ${m(o)}`);for(let o of b){let f=n.get(i(o))??[],s=f.filter(p=>p.irreplaceable||n.has(i(p))).slice(0,Math.max(0,Math.min(5,Q-d.length)));
for(let p of s)d.push(`${m(o)} --> ${m(p)}`);b.push(...s);let g=f.length-s.length,x=R(g,s.length>0?"other object":"object");g>0&&d.push(`${m(o)} --> ${l(`${i(o)} rest`,x)}`)}return["flowchart LR",...d,
"classDef lost stroke:#cf222e,stroke-width:3px"].join(`
  `)}var oe=1e6,Re=65e3,X={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function Z(e,t,{file:n,line:a}){let c=N(n).replace(/[()]/g,escape);return t?`[${w(e)}]\
(${t}/${c}#L${a})`:w(e)}var re=(e,t)=>e?Z(A(e),e.change==="deleted"?t?.base:t?.head,e):"",se=(e,t)=>e?Z(`${e.file}:${e.line}`,t?.base,e):"";function ie({title:e,text:t,code:n},a){let l=n&&Buffer.byteLength(
n.text)>a?"It is too long to show here: see the job's log.":n&&j(n.language,n.text);return y(`**${e}.** ${$(t)}`,l??"")}function Me(e,t=oe,n){let a=T(e),c=J(e).filter(({owner:s})=>s.name),l=G(e.removals),
m=s=>s.counted&&s.irreplaceable!==void 0,d=l.filter(m),b=l.filter(s=>!m(s)),o=V(e.removals),f=(s,g)=>{let{shown:x,more:p}=L(s,g),v=x.map(h=>[w(i(h)),`${h.fate}, ${D(h)}`,se(h.declaredAt,n),$(M(e,h))]);
return y(E(["Object","Fate","Declared in","Cluster"],v),p)};return K(t,s=>{let g=L(e.errors,Math.max(1,Math.min(s,10))),x=L(a,Math.min(s,15)),p=L(c,Math.min(s,25)),v=x.shown.map(r=>{let _=M(e,r),ee=r.
edit?` Caused by ${re(r.edit,n)}.`:"";return`- ${`${X[q(r)]} **${r.rules.join(", ")}**${r.declared?" (declared)":""}`}: ${[r.message,...r.also].map($).join(" ")}${_&&` In ${$(_)}.`}${ee}`}),h=p.shown.
map(r=>[`${w(I(r.owner))}${r.stays?"":" (removed)"}`,z(r),r.size?F(r.removals,r.size):"",$(M(e,r))]);return`${y(`### ${X[e.verdict]} ${S(Y(e))}`,...g.shown.map(r=>j("text",u(r,3e3))),g.more,v.join(`
`),x.more,E(["Owner","Loses","Share","Cluster"],h),p.more,d.length>0?y("#### Irreplaceable",f(d,Math.min(s,50))):"",o&&j("mermaid",o),W(R(b.length,d.length>0?"other object":"object"),f(b,s)),e.nextSteps.
length>0?"#### What to do next":"",...e.nextSteps.map(r=>ie(r,t/8)),...[...e.notes,P(e)].filter(Boolean).map(r=>`<sub>${$(r)}</sub>`))}
`})}export{w as a,S as b,$ as c,E as d,y as e,W as f,K as g,oe as h,Re as i,se as j,Me as k};
