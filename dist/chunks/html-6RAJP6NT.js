import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as g,b as k,c as C,d as R,e as O,f as T,g as S,h as j,i as H,j as $,k as I}from"./chunk-ORPMRJ46.js";import{S as y,T as v,Y as w}from"./chunk-TUJCOCLZ.js";import"./chunk-RYG5HAEQ.js";
import"./chunk-JPPC3ULB.js";var p=class{text;constructor(s){this.text=s}};function M(e){return e instanceof p?e.text:typeof e=="object"?e.map(M).join(""):String(e).replace(/[&<>"']/g,s=>`&#${s.charCodeAt(0)};`)}var n=(e,...s)=>new p(
String.raw({raw:e},...s.map(M)));var l={left:44,right:950,top:14,bottom:236},A=[1,2,5,10,20,50,100,200,500,1e3,2e3,5e3,1e4,5e4,25e4],D=e=>Date.parse(e?.time??"")/1e3;function L({commits:e,candidates:s}){let c=s.maxDeletions.find(({current:t})=>t)?.
value??0,r=e.filter(({mostFromOneOwner:t,verdict:o})=>t>0&&o!=="error"),m=r.reduce((t,o)=>Math.max(t,o.mostFromOneOwner),c+1),a=A.slice(0,A.findIndex(t=>t>=m)+1),i=e.map(D).sort((t,o)=>t-o),[d=0,f=0]=[
i[0],i.at(-1)],b=t=>Math.round(l.left+12+(t-d)/(f-d||1)*(l.right-l.left-24)),h=t=>Math.round(l.bottom-Math.log1p(t)/Math.log1p(a.at(-1)??m)*(l.bottom-l.top)),x=(t,o)=>n`<line class="${o}" x1="${l.left}" x2="${l.
right}" y1="${h(t)}" y2="${h(t)}"/>`,_=[0,...a].map(t=>n`${x(t,"grid")}<text x="${l.left-8}" y="${h(t)+4}" text-anchor="end">${t}</text>`),z=[0,.25,.5,.75,1].map(t=>{let o=d+(f-d)*t,u=t===0?"start":t===
1?"end":"middle";return n`<text x="${b(o)}" y="${l.bottom+20}" text-anchor="${u}">${w(o)}</text>`}),E=r.map(t=>{let[o,u]=[b(D(t)),h(t.mostFromOneOwner)],N=t.likelyAccident?n`<circle class="accident" cx="${o}" cy="${u}" r="8"/>`:
"",B=`${g(t.id)} ${t.subject}: ${y(t.removals,"object")}`;return n`${N}<circle class="${t.verdict}" cx="${o}" cy="${u}" r="4"><title>${B}</title></circle>`}),F=n`${x(c+.5,"limit")}<text class="label" x="${l.
left+6}" y="${h(c+.5)-6}">maxDeletions: ${c}</text>`;return n`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${_}${z}${F}${E}</svg>`}function P(e,s,c){let r=a=>(a*100/(c||1)).toFixed(
1),m=s.map(({value:a,current:i,stopped:d,accidentsStopped:f})=>n`<tr class="${i?"current":""}">
<th>${a}${i?" (now)":""}</th>
<td class="track"><div style="width:${r(d)}%"></div><div class="caught" style="width:${r(f)}%"></div></td>
<td class="number">${d}</td></tr>`);return n`<div><h3><code>${e}</code></h3><table class="bars">${m}</table></div>`}var q=new p(`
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
`);function G(e,s){let c=s.map(r=>n`<tr><td><code>${g(r.id)}</code></td><td class="fixed">${r.time.slice(0,10)}</td>
<td>${r.subject}<div class="accident">${r.error?v(r.error,300):R(r)}</div></td>
<td class="number">${r.error?"":r.removals}</td><td>${I(r)}</td></tr>`);return n`<h2>${e}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${c}</table>`}function tt(e){let s=S(e),c=Math.max(...s.flatMap(([,a])=>a.map(({stopped:i})=>i))),{text:r,
yaml:m}=j(e);return n`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${q}</style></head><body>
<h1>${k(e)}</h1><p>${C(e)}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${L(e)}
<h2>${T}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${s.map(([a,i])=>P(a,i,c))}</div>
${$(e).length>0?n`<h2>${H}</h2><p>${$(e).map(a=>a.join(": ")).join(", ")}</p>`:""}
<h2>Suggested policy</h2><p>${r}</p><pre>${m}</pre>
${O(e).map(([a,i])=>G(a,i))}
<h2>Notes</h2>${e.notes.map(a=>n`<p>${a}</p>`)}
</body></html>
`.text}export{tt as renderReplayHtml};
