import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{groupBy}from"./chunk-EWW56U4L.js";import{idOf,keyOf}from"./chunk-FWNYF2IG.js";import{uniq}from"./chunk-YHLH5DZ6.js";import{plural,sample}from"./chunk-SA4DKYL7.js";import{styleText}from"node:util";var painter=colour=>colour?(style,text)=>text?styleText(style,text,{validateStream:!1}):"":(_style,text)=>text,visible=text=>text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`),LOG_COMMAND=/##(?=(vso)?\[)/g,inert=text=>visible(text).replace(LOG_COMMAND,"#\\#").replace(/^(\s*):(?=:)/,"$1:\\"),indented=(text,indent)=>text.
trimEnd().split(`
`).map(line=>indent+inert(line));function aligned(rows){let safe=rows.map(row=>row.map(inert)),width=column=>Math.min(70,Math.max(...safe.map(row=>row[column]?.length??0))),widths=(safe[0]??[]).map((_,column)=>width(
column));return safe.map(row=>row.map((cell,column)=>cell.padEnd(widths[column]??0)))}var table=rows=>aligned(rows).map(row=>`  ${row.filter(Boolean).join("  ")}`.trimEnd()),sections=(...blocks)=>`${blocks.
map(lines=>lines.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}
`;function across(items,keyFor){let seen=new Map;return[...groupBy(items,item=>{let key=keyFor(item),count=(seen.get(`${item.cluster} ${key}`)??0)+1;return seen.set(`${item.cluster} ${key}`,count),`${key}\
 ${count}`}).values()].map(group=>({...group[0],clusters:uniq(group.map(({cluster})=>cluster))}))}var removalRows=removals=>across(removals,each=>`${keyOf(each)} ${idOf(each.owner)} ${each.fate} ${each.
cause} ${each.counted}`),ownerRows=report=>across(report.owners,each=>`${idOf(each.owner)} ${each.removals} ${each.size} ${each.stays}`);function findingRows(report){let rows=across(report.findings,each=>`${each.
rule} ${each.level} ${each.declared} ${each.message}`),hidden=rows.filter(({rule,level})=>rule==="unseen-change"&&level==="warn"),[first]=hidden;if(!first||hidden.length===1)return rows;let message=`${first.
message} The same goes for ${sample(uniq(hidden.slice(1).map(topicOf)))}.`,clusters=uniq(hidden.flatMap(row=>row.clusters));return[...rows.filter(row=>!hidden.includes(row)),{...first,message,clusters}]}
var topicOf=({object,cluster})=>object?idOf(object):cluster,ownerName=owner=>owner.name?idOf(owner):"The diff",lossOf=({removals,size})=>size===void 0?String(removals):`${removals} of ${size}`,CAUSES={
pruned:"pruned","owner-removed":"with its owner","namespace-removed":"with its Namespace","definition-removed":"with its CRD",recreated:"recreated",uninstalled:"uninstalled",upgraded:"dropped by the u\
pgrade"};function causeOf({fate,cause,counted}){return fate==="kept"?"stays in the cluster, unmanaged":counted?CAUSES[cause]:`${CAUSES[cause]}, ignored by the policy`}function whereOf(report,{clusters}){
let named=clusters.filter(Boolean);return named.length===0||report.clusters.length<2&&named.every(name=>report.clusters.includes(name))?"":named.length>2&&named.length===report.clusters.length?`all ${named.
length} clusters`:sample(named)}function checkedLine({clusters}){return clusters.some(Boolean)?`Checked ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`:""}var VERDICT_WORDS={pass:"Pass",
declared:"Declared",block:"Blocked",error:"Error"};function headline({verdict,counts,coverage,findings}){if(verdict==="error")return"Error: what Flux will delete could not be worked out";let unseen=findings.
some(({rule})=>rule==="unseen"||rule==="unseen-change"),scaled=findings.some(({rule})=>rule==="scale-down"),details=[counts.irreplaceable&&`${counts.irreplaceable} irreplaceable`,counts.atRisk&&`${counts.
atRisk} at risk`,counts.deferred&&`${counts.deferred} deferred`].filter(Boolean),verb=counts.total>0&&counts.deleted===0&&counts.atRisk>0?"may":"will";return[`${VERDICT_WORDS[verdict]}: Flux ${verb} d\
elete ${plural(counts.total,"object")}`,details.length>0?` (${details.join(", ")})`:"",unseen?" that the guard can see":"",scaled?", and a scale-down takes machines or volumes":"",counts.kept?`; ${counts.
kept} more will stay, unmanaged`:"",coverage.seen<coverage.owners?`; ${coverage.owners-coverage.seen} of ${plural(coverage.owners,"changed owner")} could not be seen`:""].join("")}var labelOf=finding=>finding.
declared?"declared":finding.level;function bar(part,whole,width=10){let filled=Math.min(width,Math.ceil(part/Math.max(whole,1)*width));return"\u2588".repeat(filled)+"\u2591".repeat(width-filled)}function cut(items,most){
let rest=items.length-most;return{shown:items.slice(0,most),more:rest>0?`\u2026 and ${rest} more; the JSON report has them all.`:""}}export{painter,visible,LOG_COMMAND,inert,indented,table,sections,across,removalRows,ownerRows,findingRows,ownerName,lossOf,causeOf,whereOf,checkedLine,headline,labelOf,bar,cut};
