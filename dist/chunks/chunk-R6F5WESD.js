import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as A,c as G,d as J,e as T,f as I,g as z,h as j,i as D,j as Y,k as q,l as F,m as R}from"./chunk-D744RX3Z.js";import{H as L,I as u,Ta as C,Va as N,X as k,Xa as O,ga as B,p as i}from"./chunk-EFTTJERB.js";var ee=300,P=2e3,U=e=>Math.max(0,...(e.match(/`+/g)??[]).map(t=>t.length));function w(e){let t=O(u(e,ee)).replaceAll("|","\\|"),n="`".repeat(U(t)+1);return t?n.length>1?`${n} ${t} ${n}`:`${n}${t}${n}`:
""}var S=e=>N(u(e,P)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),$=e=>u(
e,P).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).map((t,n)=>n%2?w(t.replaceAll("`","")):S(t)).join("");function M(e,t){let n="`".repeat(Math.max(3,U(t)+1));return`${n}${e}
${t.trimEnd().split(`
`).map(O).join(`
`)}
${n}`}function E(e,t){if(t.length===0)return"";let n=e.map((c,l)=>t.some(m=>m[l])),a=c=>`| ${c.filter((l,m)=>n[m]).join(" | ")} |`;return[a(e),a(e.map(()=>"---")),...t.map(a)].join(`
`)}var y=(...e)=>e.filter(Boolean).join(`

`),H=(e,t)=>t?y(`<details><summary>${e}</summary>`,t,"</details>"):"";function W(e,t){let n=200;for(;n>0&&Buffer.byteLength(t(n))>e;)n=Math.floor(n/2);return t(n)}var K=24,te=e=>`"${u(e,80).replace(/[^\w ./-]/gu,t=>`#${t.codePointAt(0)};`)}"`;function Q(e){let t=k(e.filter(o=>o.counted),i),n=B(t,({takenBy:o})=>o?i(o):""),a=(n.get("")??[]).filter(o=>n.has(i(o)));
if(a.length===0)return"";let c=new Map,l=(o,f,s="")=>{let g=c.get(o);return g||(c.set(o,`n${c.size}`),`${c.get(o)}[${te(f)}]${s}`)},m=o=>l(i(o),i(o),o.irreplaceable?":::lost":""),d=[],b=a.slice(0,K/3);
for(let o of b)d.push(`${l(i(o.owner),i(o.owner))} -->|removes| ${m(o)}`);for(let o of b){let f=n.get(i(o))??[],s=f.filter(p=>p.irreplaceable||n.has(i(p))).slice(0,Math.max(0,Math.min(5,K-d.length)));
for(let p of s)d.push(`${m(o)} --> ${m(p)}`);b.push(...s);let g=f.length-s.length,x=L(g,s.length>0?"other object":"object");g>0&&d.push(`${m(o)} --> ${l(`${i(o)} rest`,x)}`)}return["flowchart LR",...d,
"classDef lost stroke:#cf222e,stroke-width:3px"].join(`
  `)}var ne=1e6,ye=65e3,V={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function X(e,t,{file:n,line:a}){let c=n.split("/").map(encodeURIComponent).join("/").replace(
/[()]/g,escape);return t?`[${w(e)}](${t}/${c}#L${a})`:w(e)}var oe=(e,t)=>e?X(C(e),e.change==="deleted"?t?.base:t?.head,e):"",re=(e,t)=>e?X(`${e.file}:${e.line}`,t?.base,e):"";function se({title:e,text:t,
code:n},a){let l=n&&Buffer.byteLength(n.text)>a?"It is too long to show here: see the job's log.":n&&M(n.language,n.text);return y(`**${e}.** ${$(t)}`,l??"")}function Re(e,t=ne,n){let a=J(e),c=G(e).filter(
({owner:s})=>s.name),l=A(e.removals),m=s=>s.counted&&s.irreplaceable!==void 0,d=l.filter(m),b=l.filter(s=>!m(s)),o=Q(e.removals),f=(s,g)=>{let{shown:x,more:p}=R(s,g),v=x.map(h=>[w(i(h)),`${h.fate}, ${z(
h)}`,re(h.declaredAt,n),$(j(e,h))]);return y(E(["Object","Fate","Declared in","Cluster"],v),p)};return W(t,s=>{let g=R(e.errors,Math.max(1,Math.min(s,10))),x=R(a,Math.min(s,15)),p=R(c,Math.min(s,25)),
v=x.shown.map(r=>{let _=j(e,r),Z=r.edit?` Caused by ${oe(r.edit,n)}.`:"";return`- ${`${V[q(r)]} **${r.rules.join(", ")}**${r.declared?" (declared)":""}`}: ${[r.message,...r.also].map($).join(" ")}${_&&
` In ${$(_)}.`}${Z}`}),h=p.shown.map(r=>[`${w(T(r.owner))}${r.stays?"":" (removed)"}`,I(r),r.size?F(r.removals,r.size):"",$(j(e,r))]);return`${y(`### ${V[e.verdict]} ${S(Y(e))}`,...g.shown.map(r=>M("t\
ext",u(r,3e3))),g.more,v.join(`
`),x.more,E(["Owner","Loses","Share","Cluster"],h),p.more,d.length>0?y("#### Irreplaceable",f(d,Math.min(s,50))):"",o&&M("mermaid",o),H(L(b.length,d.length>0?"other object":"object"),f(b,s)),e.nextSteps.
length>0?"#### What to do next":"",...e.nextSteps.map(r=>se(r,t/8)),...[...e.notes,D(e)].filter(Boolean).map(r=>`<sub>${$(r)}</sub>`))}
`})}export{w as a,S as b,$ as c,E as d,y as e,H as f,W as g,ne as h,ye as i,re as j,Re as k};
