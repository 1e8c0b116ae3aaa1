import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as q}from"./chunk-QLVSYDLF.js";import{l as P,m as F}from"./chunk-DGG7VZLP.js";import{Fb as B,Qc as W,Wb as G,Yb as z,lb as H,mb as N,nb as v,ob as _,qa as g,ra as $,rc as A,sa as M,
wa as D,we as Y,xa as E}from"./chunk-EDTXOITE.js";import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";import{writeFileSync as pt}from"node:fs";import{dirname as ft}from"node:path";var y=class{text;constructor(e){this.text=e}};function K(t){return t instanceof y?t.text:typeof t=="object"?t.map(K).join(""):String(t).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}var l=(t,...e)=>new y(
String.raw({raw:t},...e.map(K)));var u=t=>t.slice(0,8);function w({counts:t}){let e=(t.blocked*100/t.commits).toFixed(1);return`The policy would have blocked ${t.blocked} of ${g(t.commits,"commit")} (${e}%)`}function k({counts:t,commits:e}){
let o=e.filter(({likelyAccident:i,verdict:n})=>i&&n==="block").length,r=[`${t.withRemovals} with removals`,t.declared&&`${t.declared} declared`,`${g(t.likelyAccidents,"likely accident")}${t.likelyAccidents?
` (${o} blocked)`:""}`,t.partial&&`${t.partial} seen only in part`,t.errors&&`${t.errors} that could not be judged`];return`${e[0]?.time.slice(0,10)} to ${e.at(-1)?.time.slice(0,10)}: ${r.filter(Boolean).
join(", ")}.`}var R=({restored:t})=>t?`likely accident: ${t.objects} put back after ${E(t.afterSeconds)}, in ${u(t.commit)}`:"";function C({commits:t}){let e=r=>t.filter(r).reverse();return[["Blocked",
e(({verdict:r})=>r==="block")],["Declared",e(({verdict:r})=>r==="declared")],["Likely accidents that pass",e(({verdict:r,likelyAccident:i})=>r==="pass"&&i)],["Not judged",e(({verdict:r})=>r==="error")]].
filter(([,r])=>r.length>0)}var T="Commits that would need a marker, with one limit changed",O=({candidates:t})=>Math.max(...Object.values(t).flatMap(e=>e.map(({stopped:o})=>o)));function S({suggestion:t,
counts:e}){let{newOverrides:o,stopped:r,policy:i}=t;return{text:o===0?"No override would spare a commit without weakening the check, so keep the policy as it is.":`With ${g(o,"new override")}, ${r} co\
mmits need a marker in place of ${e.blocked+e.declared}, and no more likely accidents pass.`,yaml:W({...B,...i})}}var j="More commits that would need a marker, if a warning were raised to block",b=({warningCosts:t})=>Object.
entries(t).sort(([,e],[,o])=>o-e).map(([e,o])=>[e,String(o)]),I=({error:t,rules:e,partial:o})=>t?"":`${e.join(", ")}${o?" (seen in part)":""}`;var p={left:44,right:950,top:14,bottom:236},U=[1,2,5,10,20,50,100,200,500,1e3,2e3,5e3,1e4,5e4,25e4],J=t=>Date.parse(t?.time??"")/1e3;function Q({commits:t,candidates:e}){let o=e.maxDeletions.find(({current:a})=>a)?.
value??0,r=t.filter(({mostFromOneOwner:a,verdict:d})=>a>0&&d!=="error"),i=r.reduce((a,d)=>Math.max(a,d.mostFromOneOwner),o+1),n=U.slice(0,U.findIndex(a=>a>=i)+1),c=t.map(J).sort((a,d)=>a-d),[s=0,m=0]=[
c[0],c.at(-1)],h=a=>Math.round(p.left+12+(a-s)/(m-s||1)*(p.right-p.left-24)),f=a=>Math.round(p.bottom-Math.log1p(a)/Math.log1p(n.at(-1)??i)*(p.bottom-p.top)),L=(a,d)=>l`<line class="${d}" x1="${p.left}" x2="${p.
right}" y1="${f(a)}" y2="${f(a)}"/>`,tt=[0,...n].map(a=>l`${L(a,"grid")}<text x="${p.left-8}" y="${f(a)+4}" text-anchor="end">${a}</text>`),et=[0,.25,.5,.75,1].map(a=>{let d=s+(m-s)*a,x=a===0?"start":
a===1?"end":"middle";return l`<text x="${h(d)}" y="${p.bottom+20}" text-anchor="${x}">${D(d)}</text>`}),rt=r.map(a=>{let[d,x]=[h(J(a)),f(a.mostFromOneOwner)],at=a.likelyAccident?l`<circle class="accident" cx="${d}" cy="${x}" r="8"/>`:
"",nt=`${u(a.id)} ${a.subject}: ${g(a.removals,"object")}`;return l`${at}<circle class="${a.verdict}" cx="${d}" cy="${x}" r="4"><title>${nt}</title></circle>`}),ot=l`${L(o+.5,"limit")}<text class="label" x="${p.
left+6}" y="${f(o+.5)-6}">maxDeletions: ${o}</text>`;return l`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${tt}${et}${ot}${rt}</svg>`}function V(t,e,o){let r=n=>(n*100/(o||1)).
toFixed(1),i=e.map(({value:n,current:c,stopped:s,accidentsStopped:m})=>l`<tr class="${c?"current":""}">
<th>${n}${c?" (now)":""}</th>
<td class="track"><div style="width:${r(s)}%"></div><div class="caught" style="width:${r(m)}%"></div></td>
<td class="number">${s}</td></tr>`);return l`<div><h3><code>${t}</code></h3><table class="bars">${i}</table></div>`}var it=new y(`
:root { color-scheme: light dark; --text: #1f2328; --dim: #59636e; --page: #fff; --panel: #f6f8fa; --line: #d8dee4;
  --pass: #8c959f; --block: #cf222e; --declared: #0969da; --accident: #9a6700; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e6edf3; --dim: #9198a1; --page: #0d1117; --panel: #151b23; --line: #30363d;
    --pass: #6e7681; --block: #ff7b72; --declared: #58a6ff; --accident: #e3b341; }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1.1rem; margin: 2rem 0 .25rem; } h3 { font-size: .95rem; margin: .5rem 0; }
p { color: var(--dim); margin: .25rem 0 .75rem; }
code, pre { font: 13px ui-monospace, monospace; } pre { background: var(--panel); padding: 1rem; border-radius: 6px; overflow: auto; }
svg text { fill: var(--dim); font-size: 12px; } svg .label { fill: var(--text); }
.grid { stroke: var(--line); } .limit { stroke: var(--text); stroke-dasharray: 6 4; }
.pass { color: var(--pass); } .block { color: var(--block); } .declared { color: var(--declared); } .accident { color: var(--accident); }
circle { fill: currentColor; } circle.accident { fill: none; stroke: currentColor; stroke-width: 2; }
table { border-collapse: collapse; width: 100%; } th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; }
.commits td { border-top: 1px solid var(--line); } .commits th { color: var(--dim); }
.number { text-align: right; font-variant-numeric: tabular-nums; } .fixed, .bars th { white-space: nowrap; }
.limits { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 1.5rem; }
.bars th, .bars td { padding: .1rem .4rem; font-weight: 400; vertical-align: middle; } .bars .current > * { font-weight: 700; background: var(--panel); }
.track { width: 100%; } .track div { height: 12px; background: var(--pass); } .track .caught { margin-top: -12px; background: var(--accident); }
`);function st(t,e){let o=e.map(r=>l`<tr><td><code>${u(r.id)}</code></td><td class="fixed">${r.time.slice(0,10)}</td>
<td>${r.subject}<div class="accident">${r.error?$(r.error,300):R(r)}</div></td>
<td class="number">${r.error?"":r.removals}</td><td>${I(r)}</td></tr>`);return l`<h2>${t}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${o}</table>`}function X(t){let e=Object.entries(t.candidates).map(([n,c])=>V(n,c,O(t))),o=b(t).map(n=>n.
join(": ")).join(", "),{text:r,yaml:i}=S(t);return l`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${it}</style></head><body>
<h1>${w(t)}</h1><p>${k(t)}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${Q(t)}
<h2>${T}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${e}</div>
${o&&l`<h2>${j}</h2><p>${o}</p>`}
<h2>Suggested policy</h2><p>${r}</p><pre>${i}</pre>
${C(t).map(([n,c])=>st(n,c))}
<h2>Notes</h2>${t.notes.map(n=>l`<p>${n}</p>`)}
</body></html>
`.text}var lt=200,ct=10;function dt(t,e,o){let{shown:r,more:i}=F(e,e[0]?.error?ct:lt),n=r.map(s=>[u(s.id),s.time.slice(0,10),$(s.subject,50)||" ",s.error?"":g(s.removals,"object"),I(s)]),c=v(n).flatMap((s,m)=>{
let h=r[m],f=h.error?$(M(h.error),200):R(h);return[s,o(h.error?"dim":"red",f&&`    ${H(f)}`)]});return[o("bold",t),...c,i]}function mt(t,e){let o=O(t),r=Object.entries(t.candidates).flatMap(([i,n])=>n.
map(({value:c,current:s,stopped:m,accidentsStopped:h},f)=>[f===0?i:" ",`${c}${s?" (now)":""}`,P(m,o,20),String(m),t.counts.likelyAccidents?`${h} of ${g(t.counts.likelyAccidents,"likely accident")}`:""]));
return[e("bold",T),...v(r)]}function Z(t,e){let{text:o,yaml:r}=S(t);return _([e("bold",w(t)),k(t)],...C(t).map(([i,n])=>dt(i,n,e)),mt(t,e),b(t).length>0?[e("bold",j),...v(b(t))]:[],[`${e("bold","Sugge\
sted policy.")} ${o}`,...N(r,"    ").map(i=>e("cyan",i))],t.notes.map(i=>e("dim",i)))}var Bt=async(t,e)=>{let{html:o,since:r,branch:i}=e;if(o&&(A(o)||!A(ft(o))))throw new G(`--html takes a file in a directory that exists, not ${o}.`);let[n,c]=await Y(t,e.head??"HEAD"),s=await q(t,n,{head:c,
branch:i,since:r,last:t.last,removalsOnly:e.removalsOnly});return o&&z(o,"Give --html another file.",()=>pt(o,X(s))),{exitCode:0,json:s,text:m=>Z(s,m)}};export{Bt as run};
