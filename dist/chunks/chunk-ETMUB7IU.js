import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as A,c as C,d as G,f as N,g as T,i as y}from"./chunk-QIA5G34B.js";import{N as s,ba as O,g as E,k as v,ka as _,qb as k,sb as B,tb as R,va as L,wa as h}from"./chunk-A6BXOIRI.js";var I=24,U=e=>`"${h(e,80).replace(/[^\w ./-]/gu,t=>`#${t.codePointAt(0)};`)}"`;function D(e){let t=v(e.filter(n=>n.counted),s),r=O(t,({takenBy:n})=>n?s(n):""),i=(r.get("")??[]).filter(n=>r.has(s(n)));
if(i.length===0)return"";let a=new Map,c=(n,d,g="")=>{let p=a.get(n);return p||(a.set(n,`n${a.size}`),`${a.get(n)}[${U(d)}]${g}`)},m=n=>c(s(n),s(n),n.irreplaceable?":::lost":""),u=[],$=i.slice(0,I/3);
for(let n of $)u.push(`${c(s(n.owner),s(n.owner))} -->|removes| ${m(n)}`);for(let n of $){let d=r.get(s(n))??[],g=d.filter(l=>l.irreplaceable||r.has(s(l))).slice(0,Math.max(0,Math.min(5,I-u.length)));
for(let l of g)u.push(`${m(n)} --> ${m(l)}`);$.push(...g);let p=d.length-g.length,x=L(p,g.length>0?"other object":"object");p>0&&u.push(`${m(n)} --> ${c(`${s(n)} rest`,x)}`)}return["flowchart LR",...u,
"classDef lost stroke:#cf222e,stroke-width:3px"].join(`
  `)}var W=300,J=2e3,P=e=>Math.max(0,...(e.match(/`+/g)??[]).map(t=>t.length));function b(e){let t=R(h(e,W)).replaceAll("|","\\|"),r="`".repeat(P(t)+1);return t?r.length>1?`${r} ${t} ${r}`:`${r}${t}${r}`:""}
var j=e=>B(h(e,J)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),f=e=>h(e,
J).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).map((t,r)=>r%2?b(t.replaceAll("`","")):j(t)).join("");function M(e,t){let r="`".repeat(Math.max(3,P(t)+1));return`${r}${e}
${t.trimEnd().split(`
`).map(R).join(`
`)}
${r}`}function S(e,t){if(t.length===0)return"";let r=e.map((a,c)=>t.some(m=>m[c])),i=a=>`| ${a.filter((c,m)=>r[m]).join(" | ")} |`;return[i(e),i(e.map(()=>"---")),...t.map(i)].join(`
`)}var w=(...e)=>e.filter(Boolean).join(`

`),Y=(e,t)=>t?w(`<details><summary>${e}</summary>`,t,"</details>"):"";function q(e,t){let r=200;for(;r>0&&Buffer.byteLength(t(r))>e;)r=Math.floor(r/2);return t(r)}var K=1e6,fe=65e3,F={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function z(e,t,{file:r,line:i}){let a=_(r).replace(/[()]/g,escape);return t?`[${b(e)}](${t}\
/${a}#L${i})`:b(e)}var Q=(e,t)=>e?z(k(e),e.change==="deleted"?t?.base:t?.head,e):"",V=(e,t)=>e?z(`${e.file}:${e.line}`,t?.base,e):"";function X({title:e,text:t,code:r},i){let c=r&&Buffer.byteLength(r.
text)>i?"It is too long to show here: see the job's log.":r&&M(r.language,r.text);return w(`**${e}.** ${f(t)}`,c??"")}function $e(e,t=K,r){let i=G(e),a=C(e).filter(({owner:n})=>n.name),[c,m]=E(A(e),n=>n.
counted&&n.irreplaceable!==void 0),u=D(e.removals),$=(n,d)=>{let{shown:g,more:p}=y(n,d),x=g.map(l=>[b(s(l)),`${l.fate}, ${l.why}`,V(l.declaredAt,r),f(l.where)]);return w(S(["Object","Fate","Declared i\
n","Cluster"],x),p)};return q(t,n=>{let d=y(e.errors,Math.max(1,Math.min(n,10))),g=y(i,Math.min(n,15)),p=y(a,Math.min(n,25)),x=g.shown.map(o=>{let H=o.edit?` Caused by ${Q(o.edit,r)}.`:"";return`- ${`${F[o.
label]} **${o.rules.join(", ")}**${o.declared?" (declared)":""}`}: ${[o.message,...o.also].map(f).join(" ")}${o.where&&` In ${f(o.where)}.`}${H}`}),l=p.shown.map(o=>[`${b(o.name)}${o.stays?"":" (remov\
ed)"}`,o.loss,o.share,f(o.where)]);return`${w(`### ${F[e.verdict]} ${j(T(e))}`,...d.shown.map(o=>M("text",h(o,3e3))),d.more,x.join(`
`),g.more,S(["Owner","Loses","Share","Cluster"],l),p.more,c.length>0?w("#### Irreplaceable",$(c,Math.min(n,50))):"",u&&M("mermaid",u),Y(L(m.length,c.length>0?"other object":"object"),$(m,n)),e.nextSteps.
length>0?"#### What to do next":"",...e.nextSteps.map(o=>X(o,t/8)),...[...e.notes,N(e)].filter(Boolean).map(o=>`<sub>${f(o)}</sub>`))}
`})}export{b as a,j as b,f as c,S as d,w as e,Y as f,q as g,K as h,fe as i,V as j,$e as k};
