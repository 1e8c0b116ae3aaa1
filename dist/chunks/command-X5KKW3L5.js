import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as P}from"./chunk-KBGNCYZ2.js";import{h as M,i as D}from"./chunk-QIA5G34B.js";import{Ba as T,Ca as O,Ec as C,Qb as E,bd as _,fc as L,hc as N,tb as j,ub as I,va as y,vb as x,wa as b,
wb as A,xa as S}from"./chunk-A6BXOIRI.js";import"./chunk-JPPC3ULB.js";import{writeFileSync as ne}from"node:fs";import{dirname as ie}from"node:path";var $=class{text;constructor(r){this.text=r}};function H(e){return e instanceof $?e.text:typeof e=="object"?e.map(H).join(""):String(e).replace(/[&<>"']/g,r=>`&#${r.charCodeAt(0)};`)}var m=(e,...r)=>new $(
String.raw({raw:e},...r.map(H)));var w=e=>e.slice(0,8),v="Commits that would need a marker, with one limit changed",k="More commits that would need a marker, if a warning were raised to block",X=({id:e,time:r,rules:i,partial:o,restored:d,
...l})=>({...l,id:w(e),day:r.slice(0,10),rules:l.error?"":`${i.join(", ")}${o?" (seen in part)":""}`,restored:d?`likely accident: ${d.objects} put back after ${O(d.afterSeconds)}, in ${w(d.commit)}`:""});
function R({counts:e,commits:r,candidates:i,suggestion:o,warningCosts:d}){let l=t=>r.filter(t).reverse().map(X),c=(e.blocked*100/e.commits).toFixed(1),s=l(({likelyAccident:t,verdict:n})=>t&&n==="block").
length,p=[`${e.withRemovals} with removals`,e.declared&&`${e.declared} declared`,`${y(e.likelyAccidents,"likely accident")}${e.likelyAccidents?` (${s} blocked)`:""}`,e.partial&&`${e.partial} seen only\
 in part`,e.errors&&`${e.errors} that could not be judged`];return{headline:`The policy would have blocked ${e.blocked} of ${y(e.commits,"commit")} (${c}%)`,facts:`${r[0]?.time.slice(0,10)} to ${r.at(
-1)?.time.slice(0,10)}: ${p.filter(Boolean).join(", ")}.`,lists:Object.entries({Blocked:l(({verdict:t})=>t==="block"),Declared:l(({verdict:t})=>t==="declared"),"Likely accidents that pass":l(({verdict:t,
likelyAccident:n})=>t==="pass"&&n),"Not judged":l(({verdict:t})=>t==="error")}).filter(([,t])=>t.length>0),mostStopped:Math.max(...Object.values(i).flatMap(t=>t.map(({stopped:n})=>n))),warnings:Object.
entries(d).sort(([,t],[,n])=>n-t).map(([t,n])=>[t,String(n)]),advice:o.newOverrides===0?"No override would spare a commit without weakening the check, so keep the policy as it is.":`With ${y(o.newOverrides,
"new override")}, ${o.stopped} commits need a marker in place of ${e.blocked+e.declared}, and no more likely accidents pass.`,yaml:_({...E,...o.policy})}}var f={left:44,right:950,top:14,bottom:236},F=[1,2,5,10,20,50,100,200,500,1e3,2e3,5e3,1e4,5e4,25e4],B=e=>Date.parse(e?.time??"")/1e3;function G({commits:e,candidates:r}){let i=r.maxDeletions.find(({current:a})=>a)?.
value??0,o=e.filter(({mostFromOneOwner:a,verdict:h})=>a>0&&h!=="error"),d=o.reduce((a,h)=>Math.max(a,h.mostFromOneOwner),i+1),l=F.slice(0,F.findIndex(a=>a>=d)+1),c=e.map(B).sort((a,h)=>a-h),[s=0,p=0]=[
c[0],c.at(-1)],t=a=>Math.round(f.left+12+(a-s)/(p-s||1)*(f.right-f.left-24)),n=a=>Math.round(f.bottom-Math.log1p(a)/Math.log1p(l.at(-1)??d)*(f.bottom-f.top)),u=(a,h)=>m`<line class="${h}" x1="${f.left}" x2="${f.
right}" y1="${n(a)}" y2="${n(a)}"/>`,q=[0,...l].map(a=>m`${u(a,"grid")}<text x="${f.left-8}" y="${n(a)+4}" text-anchor="end">${a}</text>`),K=[0,.25,.5,.75,1].map(a=>{let h=s+(p-s)*a,g=a===0?"start":a===
1?"end":"middle";return m`<text x="${t(h)}" y="${f.bottom+20}" text-anchor="${g}">${T(h)}</text>`}),U=o.map(a=>{let[h,g]=[t(B(a)),n(a.mostFromOneOwner)],Q=a.likelyAccident?m`<circle class="accident" cx="${h}" cy="${g}" r="8"/>`:
"",V=`${w(a.id)} ${a.subject}: ${y(a.removals,"object")}`;return m`${Q}<circle class="${a.verdict}" cx="${h}" cy="${g}" r="4"><title>${V}</title></circle>`}),J=m`${u(i+.5,"limit")}<text class="label" x="${f.
left+6}" y="${n(i+.5)-6}">maxDeletions: ${i}</text>`;return m`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${q}${K}${J}${U}</svg>`}function z(e,r,i){let o=l=>(l*100/(i||1)).toFixed(
1),d=r.map(({value:l,current:c,stopped:s,accidentsStopped:p})=>m`<tr class="${c?"current":""}">
<th>${l}${c?" (now)":""}</th>
<td class="track"><div style="width:${o(s)}%"></div><div class="caught" style="width:${o(p)}%"></div></td>
<td class="number">${s}</td></tr>`);return m`<div><h3><code>${e}</code></h3><table class="bars">${d}</table></div>`}var Z=new $(`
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
`);function ee(e,r){let i=r.map(o=>m`<tr><td><code>${o.id}</code></td><td class="fixed">${o.day}</td>
<td>${o.subject}<div class="accident">${o.error?b(o.error,300):o.restored}</div></td>
<td class="number">${o.error?"":o.removals}</td><td>${o.rules}</td></tr>`);return m`<h2>${e}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${i}</table>`}function W(e){let{headline:r,facts:i,lists:o,mostStopped:d,warnings:l,advice:c,yaml:s}=R(
e),p=Object.entries(e.candidates).map(([n,u])=>z(n,u,d)),t=l.map(n=>n.join(": ")).join(", ");return m`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${Z}</style></head><body>
<h1>${r}</h1><p>${i}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${G(e)}
<h2>${v}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${p}</div>
${t&&m`<h2>${k}</h2><p>${t}</p>`}
<h2>Suggested policy</h2><p>${c}</p><pre>${s}</pre>
${o.map(([n,u])=>ee(n,u))}
<h2>Notes</h2>${e.notes.map(n=>m`<p>${n}</p>`)}
</body></html>
`.text}var te=200,re=10;function oe(e,r,i){let{shown:o,more:d}=D(r,r[0]?.error?re:te),l=o.map(s=>[s.id,s.day,b(s.subject,50)||" ",s.error?"":y(s.removals,"object"),s.rules]),c=x(l).flatMap((s,p)=>{let t=o[p],
n=t.error?b(S(t.error),200):t.restored;return[s,i(t.error?"dim":"red",n&&`    ${j(n)}`)]});return[i("bold",e),...c,d]}function ae(e,r,i){let o=Object.entries(e.candidates).flatMap(([d,l])=>l.map(({value:c,
current:s,stopped:p,accidentsStopped:t},n)=>[n===0?d:" ",`${c}${s?" (now)":""}`,M(p,r,20),String(p),e.counts.likelyAccidents?`${t} of ${y(e.counts.likelyAccidents,"likely accident")}`:""]));return[i("\
bold",v),...x(o)]}function Y(e,r){let{headline:i,facts:o,lists:d,mostStopped:l,warnings:c,advice:s,yaml:p}=R(e);return A([r("bold",i),o],...d.map(([t,n])=>oe(t,n,r)),ae(e,l,r),c.length>0?[r("bold",k),
...x(c)]:[],[`${r("bold","Suggested policy.")} ${s}`,...I(p,"    ").map(t=>r("cyan",t))],e.notes.map(t=>r("dim",t)))}var De=async(e,r)=>{let{html:i}=r;if(i&&(C(i)||!C(ie(i))))throw new L(`--html takes a file in a directory that exists, not ${i}.`);let o=await P(e,r);return i&&N(i,"Give --html another file.",()=>ne(i,
W(o))),{exitCode:0,json:o,text:d=>Y(o,d)}};export{De as run};
