import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{bar,causeOf,checkedLine,cut,findingRows,headline,labelOf,lossOf,ownerName,ownerRows,removalRows,whereOf}from"./chunk-LI2FIG4L.js";import{inert,visible}from"./chunk-SOXI363C.js";import{
describeEdit}from"./chunk-MVQG27HC.js";import{groupBy,idOf}from"./chunk-L3RCW4LZ.js";import{clip,plural,uniqBy}from"./chunk-JRW55SH3.js";var LONGEST_NAME=300,LONGEST_PROSE=2e3,longestRun=text=>Math.max(0,...(text.match(/`+/g)??[]).map(run=>run.length));function code(text){let inner=inert(clip(text,LONGEST_NAME)).replaceAll("|","\\|"),ticks="\
`".repeat(longestRun(inner)+1);return inner?ticks.length>1?`${ticks} ${inner} ${ticks}`:`${ticks}${inner}${ticks}`:""}var prose=text=>visible(clip(text,LONGEST_PROSE)).replace(/[\\`*_[\]|~$!#]/g,"\\$&").
replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/@|#(?=\d)|:(?=\/\/|\w+:)|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8203;"),sentence=text=>clip(text,LONGEST_PROSE).split(/((?<![^\s(])[\w.-]+\/[^\s,`]*[^\s,.:;)`]|`[\w .:/-]+`)/).
map((part,index)=>index%2?code(part.replaceAll("`","")):prose(part)).join("");function fenced(language,text){let fence="`".repeat(Math.max(3,longestRun(text)+1));return`${fence}${language}
${text.trimEnd().split(`
`).map(inert).join(`
`)}
${fence}`}function table(header,rows){if(rows.length===0)return"";let used=header.map((_,column)=>rows.some(row=>row[column])),line=cells=>`| ${cells.filter((_,column)=>used[column]).join(" | ")} |`;return[
line(header),line(header.map(()=>"---")),...rows.map(line)].join(`
`)}var paragraphs=(...blocks)=>blocks.filter(Boolean).join(`

`),details=(summary,body)=>body?paragraphs(`<details><summary>${summary}</summary>`,body,"</details>"):"";function fitted(bytes,render){let most=200;for(;most>0&&Buffer.byteLength(render(most))>bytes;)
most=Math.floor(most/2);return render(most)}var MOST_EDGES=24,label=text=>`"${clip(text,80).replace(/[^\w ./-]/gu,character=>`#${character.codePointAt(0)};`)}"`;function cascadeGraph(removals){let counted=uniqBy(removals.filter(removal=>removal.
counted),idOf),taken=groupBy(counted,({takenBy})=>takenBy?idOf(takenBy):""),starts=(taken.get("")??[]).filter(removal=>taken.has(idOf(removal)));if(starts.length===0)return"";let nodes=new Map,node=(key,text,style="")=>{
let known=nodes.get(key);return known||(nodes.set(key,`n${nodes.size}`),`${nodes.get(key)}[${label(text)}]${style}`)},objectNode=removal=>node(idOf(removal),idOf(removal),removal.irreplaceable?":::los\
t":""),edges=[],queue=starts.slice(0,MOST_EDGES/3);for(let start of queue)edges.push(`${node(idOf(start.owner),idOf(start.owner))} -->|removes| ${objectNode(start)}`);for(let from of queue){let all=taken.
get(idOf(from))??[],notable=all.filter(removal=>removal.irreplaceable||taken.has(idOf(removal))).slice(0,Math.max(0,Math.min(5,MOST_EDGES-edges.length)));for(let removal of notable)edges.push(`${objectNode(
from)} --> ${objectNode(removal)}`);queue.push(...notable);let rest=all.length-notable.length,text=plural(rest,notable.length>0?"other object":"object");rest>0&&edges.push(`${objectNode(from)} --> ${node(
`${idOf(from)} rest`,text)}`)}return["flowchart LR",...edges,"classDef lost stroke:#cf222e,stroke-width:3px"].join(`
  `)}var SUMMARY_BYTES=1e6,COMMENT_BYTES=65e3,ICONS={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function link(text,root,{file,line}){let path=file.split("/").
map(encodeURIComponent).join("/").replace(/[()]/g,escape);return root?`[${code(text)}](${root}/${path}#L${line})`:code(text)}var editLink=(edit,links)=>edit?link(describeEdit(edit),edit.change==="dele\
ted"?links?.base:links?.head,edit):"",declarationLink=(at,links)=>at?link(`${at.file}:${at.line}`,links?.base,at):"";function step({title,text,code:snippet},room){let body=snippet&&Buffer.byteLength(snippet.
text)>room?"It is too long to show here: see the job's log.":snippet&&fenced(snippet.language,snippet.text);return paragraphs(`**${title}.** ${sentence(text)}`,body??"")}function renderMarkdown(report,bytes=SUMMARY_BYTES,links){
let allFindings=findingRows(report),allOwners=ownerRows(report).filter(({owner})=>owner.name),allRemovals=removalRows(report.removals),isLost=row=>row.counted&&row.irreplaceable!==void 0,lost=allRemovals.
filter(isLost),others=allRemovals.filter(row=>!isLost(row)),graph=cascadeGraph(report.removals),objects=(rows,most)=>{let{shown,more}=cut(rows,most),cells=shown.map(row=>[code(idOf(row)),`${row.fate},\
 ${causeOf(row)}`,declarationLink(row.declaredAt,links),sentence(whereOf(report,row))]);return paragraphs(table(["Object","Fate","Declared in","Cluster"],cells),more)};return fitted(bytes,most=>{let errors=cut(
report.errors,Math.max(1,Math.min(most,10))),findings=cut(allFindings,Math.min(most,15)),owners=cut(allOwners,Math.min(most,25)),bullets=findings.shown.map(finding=>{let where=whereOf(report,finding),
cause=finding.edit?` Caused by ${editLink(finding.edit,links)}.`:"";return`- ${`${ICONS[labelOf(finding)]} **${finding.rules.join(", ")}**${finding.declared?" (declared)":""}`}: ${[finding.message,...finding.
also].map(sentence).join(" ")}${where&&` In ${sentence(where)}.`}${cause}`}),ownerCells=owners.shown.map(row=>[`${code(ownerName(row.owner))}${row.stays?"":" (removed)"}`,lossOf(row),row.size?bar(row.
removals,row.size):"",sentence(whereOf(report,row))]);return`${paragraphs(`### ${ICONS[report.verdict]} ${prose(headline(report))}`,...errors.shown.map(error=>fenced("text",clip(error,3e3))),errors.more,
bullets.join(`
`),findings.more,table(["Owner","Loses","Share","Cluster"],ownerCells),owners.more,lost.length>0?paragraphs("#### Irreplaceable",objects(lost,Math.min(most,50))):"",graph&&fenced("mermaid",graph),details(
plural(others.length,lost.length>0?"other object":"object"),objects(others,most)),report.nextSteps.length>0?"#### What to do next":"",...report.nextSteps.map(each=>step(each,bytes/8)),...[...report.notes,
checkedLine(report)].filter(Boolean).map(note=>`<sub>${sentence(note)}</sub>`))}
`})}export{code,prose,sentence,table,paragraphs,details,fitted,SUMMARY_BYTES,COMMENT_BYTES,declarationLink,renderMarkdown};
