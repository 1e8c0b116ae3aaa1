import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkedLine,cut,findingRows,headline,removalRows}from"./shared-verdict-formats-summary.js";import{LIMIT_RULES,clip,describeEdit,difference,encodePath,idOf,inert,isEqual,plural,sample,visible}from"./shared-doors-cli-check.js";var LONGEST_NAME=300,LONGEST_PROSE=2e3,longestRun=text=>Math.max(0,...(text.match(/`+/g)??[]).map(run=>run.length));function code(text){let inner=inert(clip(text,LONGEST_NAME)).replaceAll("|","\\|"),ticks="\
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
most=Math.floor(most/2);return render(most)}var SUMMARY_BYTES=1e6,COMMENT_BYTES=65e3,ICONS={pass:"\u2705",declared:"\u2611\uFE0F",block:"\u{1F6D1}",error:"\u274C",warn:"\u26A0\uFE0F"};function link(text,root,{file,line}){let path=encodePath(file).
replace(/[()]/g,escape);return root?`[${code(text)}](${root}/${path}#L${line})`:code(text)}var editLink=(edit,links)=>edit?link(describeEdit(edit),edit.change==="deleted"?links?.base:links?.head,edit):
"",declarationLink=(at,links)=>at?link(`${at.file}:${at.line}`,links?.base,at):"";function step({title,text,code:snippet},room){let body=snippet&&Buffer.byteLength(snippet.text)>room?"It is too long t\
o show here: see the job's log.":snippet&&fenced(snippet.language,snippet.text);return paragraphs(`**${title}.** ${sentence(text)}`,body??"")}function bullet(finding,most,links){let{label,rules,declared,
message,also,others,where,edit,data}=finding;return`${[`- ${ICONS[label]} **${rules.join(", ")}**${declared?" (declared)":""}:`,...[message,...also].map(sentence),others.length>0&&`It also applies to ${sample(
others.map(code),Math.max(most,1))}.`,where&&`In ${sentence(where)}.`,edit&&`Caused by ${editLink(edit,links)}.`].filter(Boolean).join(" ")}${data&&`
  - ${sentence(data)}`}`}var isMinor=({rule,label})=>LIMIT_RULES.includes(rule)||label==="warn"&&["uninstalled","unseen-change"].includes(rule),MOST_LEADING=5;function renderMarkdown(report,bytes=SUMMARY_BYTES,links){
let findings=findingRows(report),leading=findings.filter((row,index)=>index===0||!isMinor(row)).slice(0,MOST_LEADING),folded=difference(findings,leading),removals=removalRows(report),[next="",...otherSteps]=report.
nextSteps.map(each=>step(each,bytes/8));return fitted(bytes,most=>{let errors=cut(report.errors,Math.max(1,Math.min(most,10))),bullets=rows=>{let{shown,more}=cut(rows,most),isRepeat=(row,index)=>isEqual(
row.edit,shown[index-1]?.edit),lines=shown.map((row,index)=>bullet(isRepeat(row,index)?{...row,edit:void 0}:row,most,links));return paragraphs(lines.join(`
`),more)},objects=cut(removals,most),cells=objects.shown.map(row=>[code(idOf(row)),sentence(`${row.fate}, ${row.why}`),declarationLink(row.declaredAt,links),sentence(row.where)]);return`${paragraphs(`\
### ${ICONS[report.verdict]} ${prose(headline(report))}`,...errors.shown.map(error=>fenced("text",clip(error,3e3))),errors.more,bullets(leading),next,details(report.declareCommand?"Declare the removal\
, or take another way":"Other ways forward",paragraphs(...otherSteps)),details(plural(folded.length,"more finding"),bullets(folded)),details(plural(removals.length,"object"),paragraphs(table(["Object",
"Fate","File","Cluster"],cells),objects.more)),...[...report.notes,checkedLine(report)].filter(Boolean).map(note=>`<sub>${sentence(note)}</sub>`))}
`})}export{code,prose,sentence,table,paragraphs,details,fitted,SUMMARY_BYTES,COMMENT_BYTES,declarationLink,renderMarkdown};
