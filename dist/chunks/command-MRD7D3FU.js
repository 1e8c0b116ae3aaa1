import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as _}from"./chunk-FGQM4A6U.js";import{g as M}from"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";import{Aa as b,Ba as S,Cb as j,Db as I,Eb as x,Fa as T,Fb as A,Ga as O,Tc as C,
cc as E,td as N,uc as D,wc as L,za as u}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";import{writeFileSync as ie}from"node:fs";import{dirname as se}from"node:path";var $=class{text;constructor(r){this.text=r}};function P(e){return e instanceof $?e.text:typeof e=="object"?e.map(P).join(""):String(e).replace(/[&<>"']/g,r=>`&#${r.charCodeAt(0)};`)}var p=(e,...r)=>new $(
String.raw({raw:e},...r.map(P)));var w=e=>e.slice(0,8),v="Commits that would need a marker, with one limit changed",k="More commits that would need a marker, if a warning were raised to block",X=({id:e,time:r,rules:n,partial:o,restored:l,
...s})=>({...s,id:w(e),day:r.slice(0,10),rules:s.error?"":`${n.join(", ")}${o?" (seen in part)":""}`,restored:l?`likely accident: ${l.objects} put back after ${O(l.afterSeconds)}, in ${w(l.commit)}`:""});
function R({counts:e,commits:r,candidates:n,suggestion:o,warningCosts:l}){let s=t=>r.filter(t).reverse().map(X),c=e.commits+e.skipped,i=(e.blocked*100/c).toFixed(1),h=s(({likelyAccident:t,verdict:m})=>t&&
m==="block").length,d=[`${e.withRemovals} with removals`,e.skipped&&`${e.skipped} skipped`,e.declared&&`${e.declared} declared`,`${u(e.likelyAccidents,"likely accident")}${e.likelyAccidents?` (${h} bl\
ocked)`:""}`,e.partial&&`${e.partial} seen only in part`,e.errors&&`${e.errors} that could not be judged`];return{headline:`The policy would have blocked ${e.blocked} of ${u(c,"commit")} (${i}%)`,facts:`${r[0]?.
time.slice(0,10)} to ${r.at(-1)?.time.slice(0,10)}: ${d.filter(Boolean).join(", ")}.`,lists:Object.entries({Blocked:s(({verdict:t})=>t==="block"),Declared:s(({verdict:t})=>t==="declared"),"Likely acci\
dents that pass":s(({verdict:t,likelyAccident:m})=>t==="pass"&&m),"Not judged":s(({verdict:t})=>t==="error")}).filter(([,t])=>t.length>0),mostStopped:Math.max(...Object.values(n).flatMap(t=>t.map(({stopped:m})=>m))),
warnings:Object.entries(l).sort(([,t],[,m])=>m-t).map(([t,m])=>[t,String(m)]),advice:o.newOverrides===0?"No override would spare a commit without weakening the check, so keep the policy as it is.":`Wi\
th ${u(o.newOverrides,"new override")}, ${o.stopped} commits need a marker in place of ${e.blocked+e.declared}, and no more likely accidents pass.`,yaml:N({...E,...o.policy})}}var y={left:44,right:950,top:14,bottom:236},H=[1,2,5,10,20,50,100,200,500,1e3,2e3,5e3,1e4,5e4,25e4],B=e=>Date.parse(e?.time??"")/1e3;function F({commits:e,candidates:r}){let n=r.maxDeletions.find(({current:a})=>a)?.
value??0,o=e.filter(({mostFromOneOwner:a,verdict:f})=>a>0&&f!=="error"),l=o.reduce((a,f)=>Math.max(a,f.mostFromOneOwner),n+1),s=H.slice(0,H.findIndex(a=>a>=l)+1),c=e.map(B).sort((a,f)=>a-f),[i=0,h=0]=[
c[0],c.at(-1)],d=a=>Math.round(y.left+12+(a-i)/(h-i||1)*(y.right-y.left-24)),t=a=>Math.round(y.bottom-Math.log1p(a)/Math.log1p(s.at(-1)??l)*(y.bottom-y.top)),m=(a,f)=>p`<line class="${f}" x1="${y.left}" x2="${y.
right}" y1="${t(a)}" y2="${t(a)}"/>`,q=[0,...s].map(a=>p`${m(a,"grid")}<text x="${y.left-8}" y="${t(a)+4}" text-anchor="end">${a}</text>`),K=[0,.25,.5,.75,1].map(a=>{let f=i+(h-i)*a,g=a===0?"start":a===
1?"end":"middle";return p`<text x="${d(f)}" y="${y.bottom+20}" text-anchor="${g}">${T(f)}</text>`}),U=o.map(a=>{let[f,g]=[d(B(a)),t(a.mostFromOneOwner)],Q=a.likelyAccident?p`<circle class="accident" cx="${f}" cy="${g}" r="8"/>`:
"",V=`${w(a.id)} ${a.subject}: ${u(a.removals,"object")}`;return p`${Q}<circle class="${a.verdict}" cx="${f}" cy="${g}" r="4"><title>${V}</title></circle>`}),J=p`${m(n+.5,"limit")}<text class="label" x="${y.
left+6}" y="${t(n+.5)-6}">maxDeletions: ${n}</text>`;return p`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${q}${K}${J}${U}</svg>`}function G(e,r,n){let o=s=>(s*100/(n||1)).toFixed(
1),l=r.map(({value:s,current:c,stopped:i,accidentsStopped:h})=>p`<tr class="${c?"current":""}">
<th>${s}${c?" (now)":""}</th>
<td class="track"><div style="width:${o(i)}%"></div><div class="caught" style="width:${o(h)}%"></div></td>
<td class="number">${i}</td></tr>`);return p`<div><h3><code>${e}</code></h3><table class="bars">${l}</table></div>`}var Z=new $(`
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
`);function ee(e,r){let n=r.map(o=>p`<tr><td><code>${o.id}</code></td><td class="fixed">${o.day}</td>
<td>${o.subject}<div class="accident">${o.error?b(o.error,300):o.restored}</div></td>
<td class="number">${o.error?"":o.removals}</td><td>${o.rules}</td></tr>`);return p`<h2>${e}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${n}</table>`}function z(e){let{headline:r,facts:n,lists:o,mostStopped:l,warnings:s,advice:c,yaml:i}=R(
e),h=Object.entries(e.candidates).map(([t,m])=>G(t,m,l)),d=s.map(t=>t.join(": ")).join(", ");return p`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${Z}</style></head><body>
<h1>${r}</h1><p>${n}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${F(e)}
<h2>${v}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${h}</div>
${d&&p`<h2>${k}</h2><p>${d}</p>`}
<h2>Suggested policy</h2><p>${c}</p><pre>${i}</pre>
${o.map(([t,m])=>ee(t,m))}
<h2>Notes</h2>${e.notes.map(t=>p`<p>${t}</p>`)}
</body></html>
`.text}var te=200,re=10;function oe(e,r,n){let{shown:o,more:l}=M(r,r[0]?.error?re:te),s=o.map(i=>[i.id,i.day,b(i.subject,50)||" ",i.error?"":u(i.removals,"object"),i.rules]),c=x(s).flatMap((i,h)=>{let d=o[h],
t=d.error?b(S(d.error),200):d.restored;return[i,n(d.error?"dim":"red",t&&`    ${j(t)}`)]});return[n("bold",e),...c,l]}var W=20,ae=(e,r)=>"\u2588".repeat(Math.ceil(e*W/Math.max(r,1))).padEnd(W,"\u2591");
function ne(e,r,n){let o=Object.entries(e.candidates).flatMap(([l,s])=>s.map(({value:c,current:i,stopped:h,accidentsStopped:d},t)=>[t===0?l:" ",`${c}${i?" (now)":""}`,ae(h,r),String(h),e.counts.likelyAccidents?
`${d} of ${u(e.counts.likelyAccidents,"likely accident")}`:""]));return[n("bold",v),...x(o)]}function Y(e,r){let{headline:n,facts:o,lists:l,mostStopped:s,warnings:c,advice:i,yaml:h}=R(e);return A([r("\
bold",n),o],...l.map(([d,t])=>oe(d,t,r)),ne(e,s,r),c.length>0?[r("bold",k),...x(c)]:[],[`${r("bold","Suggested policy.")} ${i}`,...I(h,"    ").map(d=>r("cyan",d))],e.notes.map(d=>r("dim",d)))}var De=async(e,r)=>{let{html:n}=r;if(n&&(C(n)||!C(se(n))))throw new D(`--html takes a file in a directory that exists, not ${n}.`);let o=await _(e,r);return n&&L(n,"Give --html another file.",()=>ie(n,
z(o))),{exitCode:0,json:o,text:l=>Y(o,l)}};export{De as run};
