import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{replay}from"./shared-commands-replay-evidence.js";import{DEFAULT_LIMITS,GuardError,clip,cut,dayOf,duration,indented,inert,isDirectory,oneLine,plural,sections,table,toYaml,writingTo}from"./shared-doors-cli-check.js";
import"./shared-helpers.js";import{writeFileSync}from"node:fs";import{dirname}from"node:path";var Html=class{text;constructor(text){this.text=text}};function markupOf(part){return part instanceof Html?part.text:typeof part=="object"?part.map(markupOf).join(""):String(part).replace(/[&<>"']/g,character=>`\
&#${character.charCodeAt(0)};`)}var html=(strings,...parts)=>new Html(String.raw({raw:strings},...parts.map(markupOf)));var shortId=id=>id.slice(0,8),CANDIDATES_TITLE="Commits that would need a marker, with one limit changed",WARNINGS_TITLE="More commits that would need a marker, if a warning were raised to block",rowOf=({
id,time,rules,partial,restored,...rest})=>({...rest,id:shortId(id),day:time.slice(0,10),rules:rest.error?"":`${rules.join(", ")}${partial?" (seen in part)":""}`,restored:restored?`likely accident: ${restored.
objects} put back after ${duration(restored.afterSeconds)}, in ${shortId(restored.commit)}`:""});function summaryOf({counts,commits:commits2,candidates:candidates2,suggestion,warningCosts}){let where=test=>commits2.
filter(test).reverse().map(rowOf),total=counts.commits+counts.skipped,failed=counts.blocked+counts.errors,share=(failed*100/total).toFixed(1),caught=where(({likelyAccident,verdict})=>likelyAccident&&verdict===
"block").length,facts=[`${counts.withRemovals} with removals`,counts.skipped&&`${counts.skipped} skipped`,counts.declared&&`${counts.declared} declared`,`${plural(counts.likelyAccidents,"likely accide\
nt")}${counts.likelyAccidents?` (${caught} blocked)`:""}`,counts.partial&&`${counts.partial} seen only in part`];return{headline:`The policy would have blocked ${failed} of ${plural(total,"commit")} (${share}\
%)${counts.errors?`, ${counts.errors} of them with an error`:""}`,facts:`${commits2[0]?.time.slice(0,10)} to ${commits2.at(-1)?.time.slice(0,10)}: ${facts.filter(Boolean).join(", ")}.`,lists:Object.entries(
{Blocked:where(({verdict})=>verdict==="block"),Declared:where(({verdict})=>verdict==="declared"),"Likely accidents that pass":where(({verdict,likelyAccident})=>verdict==="pass"&&likelyAccident),"Not j\
udged":where(({verdict})=>verdict==="error")}).filter(([,list])=>list.length>0),mostStopped:Math.max(...Object.values(candidates2).flatMap(list=>list.map(({stopped})=>stopped))),warnings:Object.entries(
warningCosts).sort(([,a],[,b])=>b-a).map(([rule,count])=>[rule,String(count)]),advice:suggestion.newOverrides===0?"No override would spare a commit without weakening the check, so keep the policy as i\
t is.":`With ${plural(suggestion.newOverrides,"new override")}, ${suggestion.stopped} commits need a marker in place of ${counts.blocked+counts.declared}, and no more likely accidents pass.`,yaml:toYaml(
{...DEFAULT_LIMITS,...suggestion.policy})}}var PLOT={left:44,right:950,top:14,bottom:236},TICKS=[1,2,5,10,20,50,100,200,500,1e3,2e3,5e3,1e4,5e4,25e4],secondsOf=commit=>Date.parse(commit?.time??"")/1e3;function timeline({commits:commits2,candidates:candidates2}){
let limit=candidates2.maxDeletions.find(({current})=>current)?.value??0,shown=commits2.filter(({mostFromOneOwner,verdict})=>mostFromOneOwner>0&&verdict!=="error"),highest=shown.reduce((most,commit)=>Math.
max(most,commit.mostFromOneOwner),limit+1),ticks=TICKS.slice(0,TICKS.findIndex(tick=>tick>=highest)+1),times=commits2.map(secondsOf).sort((a,b)=>a-b),[start=0,end=0]=[times[0],times.at(-1)],x=time=>Math.
round(PLOT.left+12+(time-start)/(end-start||1)*(PLOT.right-PLOT.left-24)),y=count=>Math.round(PLOT.bottom-Math.log1p(count)/Math.log1p(ticks.at(-1)??highest)*(PLOT.bottom-PLOT.top)),rule=(count,style)=>html`<line class="${style}" x1="${PLOT.
left}" x2="${PLOT.right}" y1="${y(count)}" y2="${y(count)}"/>`,grid=[0,...ticks].map(tick=>html`${rule(tick,"grid")}<text x="${PLOT.left-8}" y="${y(tick)+4}" text-anchor="end">${tick}</text>`),days=[0,
.25,.5,.75,1].map(share=>{let time=start+(end-start)*share,anchor=share===0?"start":share===1?"end":"middle";return html`<text x="${x(time)}" y="${PLOT.bottom+20}" text-anchor="${anchor}">${dayOf(time)}</text>`}),
dots=shown.map(commit=>{let[cx,cy]=[x(secondsOf(commit)),y(commit.mostFromOneOwner)],ring=commit.likelyAccident?html`<circle class="accident" cx="${cx}" cy="${cy}" r="8"/>`:"",title=`${shortId(commit.
id)} ${commit.subject}: ${plural(commit.removals,"object")}`;return html`${ring}<circle class="${commit.verdict}" cx="${cx}" cy="${cy}" r="4"><title>${title}</title></circle>`}),line=html`${rule(limit+
.5,"limit")}<text class="label" x="${PLOT.left+6}" y="${y(limit+.5)-6}">maxDeletions: ${limit}</text>`;return html`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${grid}${days}${line}${dots}</svg>`}
function candidateBars(limit,list,most){let width=count=>(count*100/(most||1)).toFixed(1),rows=list.map(({value,current,stopped,accidentsStopped})=>html`<tr class="${current?"current":""}">
<th>${value}${current?" (now)":""}</th>
<td class="track"><div style="width:${width(stopped)}%"></div><div class="caught" style="width:${width(accidentsStopped)}%"></div></td>
<td class="number">${stopped}</td></tr>`);return html`<div><h3><code>${limit}</code></h3><table class="bars">${rows}</table></div>`}var STYLE=new Html(`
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
`);function commitTable(title,commits2){let rows=commits2.map(commit=>html`<tr><td><code>${commit.id}</code></td><td class="fixed">${commit.day}</td>
<td>${commit.subject}<div class="accident">${commit.error?clip(commit.error,300):commit.restored}</div></td>
<td class="number">${commit.error?"":commit.removals}</td><td>${commit.rules}</td></tr>`);return html`<h2>${title}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${rows}</table>`}function renderReplayHtml(replay2){let{headline,facts,lists,mostStopped,warnings,advice,
yaml}=summaryOf(replay2),bars=Object.entries(replay2.candidates).map(([limit,list])=>candidateBars(limit,list,mostStopped)),costs=warnings.map(row=>row.join(": ")).join(", ");return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${STYLE}</style></head><body>
<h1>${headline}</h1><p>${facts}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${timeline(replay2)}
<h2>${CANDIDATES_TITLE}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${bars}</div>
${costs&&html`<h2>${WARNINGS_TITLE}</h2><p>${costs}</p>`}
<h2>Suggested policy</h2><p>${advice}</p><pre>${yaml}</pre>
${lists.map(([title,commits2])=>commitTable(title,commits2))}
<h2>Notes</h2>${replay2.notes.map(note=>html`<p>${note}</p>`)}
</body></html>
`.text}var MOST_COMMITS=200,MOST_ERRORS=10;function commits(title,all,paint){let{shown,more}=cut(all,all[0]?.error?MOST_ERRORS:MOST_COMMITS),rows=shown.map(commit=>[commit.id,commit.day,clip(commit.subject,50)||
" ",commit.error?"":plural(commit.removals,"object"),commit.rules]),lines=table(rows).flatMap((line,index)=>{let commit=shown[index],remark=commit.error?clip(oneLine(commit.error),200):commit.restored;
return[line,paint(commit.error?"dim":"red",remark&&`    ${inert(remark)}`)]});return[paint("bold",title),...lines,more]}var BAR=20,bar=(part,whole)=>"\u2588".repeat(Math.ceil(part*BAR/Math.max(whole,1))).
padEnd(BAR,"\u2591");function candidates(replay2,most,paint){let rows=Object.entries(replay2.candidates).flatMap(([limit,list])=>list.map(({value,current,stopped,accidentsStopped},index)=>[index===0?limit:
" ",`${value}${current?" (now)":""}`,bar(stopped,most),String(stopped),replay2.counts.likelyAccidents?`${accidentsStopped} of ${plural(replay2.counts.likelyAccidents,"likely accident")}`:""]));return[
paint("bold",CANDIDATES_TITLE),...table(rows)]}function renderReplayText(replay2,paint){let{headline,facts,lists,mostStopped,warnings,advice,yaml}=summaryOf(replay2);return sections([paint("bold",headline),
facts],...lists.map(([title,list])=>commits(title,list,paint)),candidates(replay2,mostStopped,paint),warnings.length>0?[paint("bold",WARNINGS_TITLE),...table(warnings)]:[],[`${paint("bold","Suggested \
policy.")} ${advice}`,...indented(yaml,"    ").map(line=>paint("cyan",line))],replay2.notes.map(note=>paint("dim",note)))}var run=async(options,flags)=>{let{html:html2}=flags;if(html2&&(isDirectory(html2)||!isDirectory(dirname(html2))))throw new GuardError(`--html takes a file in a directory that exists, not ${html2}.`);
let result=await replay(options,flags);return html2&&writingTo(html2,"Give --html another file.",()=>writeFileSync(html2,renderReplayHtml(result))),{exitCode:0,json:result,text:paint=>renderReplayText(
result,paint)}};export{run};
