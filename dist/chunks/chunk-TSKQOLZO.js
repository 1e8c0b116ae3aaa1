import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_TITLES,TREE_HEADER,auditHeadline,fixGroups,placeOf,radiusOf,sizeOf,treeOf}from"./chunk-E6XFXUIN.js";import{AUDIT_RULES}from"./chunk-ZIDY5FSH.js";import{checkedLine,cut,whereOf}from"./chunk-GCW222QT.js";
import{indented,inert,sections,table}from"./chunk-SOXI363C.js";import{idOf}from"./chunk-FWNYF2IG.js";var MOST_OWNERS=300,MOST_FINDINGS=200,MOST_UNSEEN=10;function tree(audit,cluster,paint){let{shown,more}=cut(treeOf(audit,cluster),MOST_OWNERS),rows=shown.map(each=>[`${"  ".repeat(each.depth)}${idOf(each.
owner)}`,sizeOf(each),radiusOf(each)]),[header="",...lines]=table([TREE_HEADER,...rows]);return[paint("bold",inert(cluster)),paint("dim",header),...lines,more]}var findings=(audit,rule,paint)=>fixGroups(
audit,rule).map(({rows,advice,patch},index)=>{let{shown,more}=cut(rows,rule==="unseen"?MOST_UNSEEN:MOST_FINDINGS);return[paint("bold",index===0?AUDIT_TITLES[rule]:""),...shown.flatMap(row=>{let place=placeOf(
row),context=[place&&`${place.file}:${place.line}`,whereOf(audit,row)].filter(Boolean).join(", in ");return[`  ${inert(row.message)}`,paint("dim",context&&`    ${inert(context)}`)]}),more&&`  ${more}`,
...patch?[`  ${inert(advice)}`,...indented(patch,"    ").map(line=>paint("cyan",line))]:[]]}),renderAuditText=(audit,paint)=>sections([paint("bold",audit.verdict==="block"?paint("red",auditHeadline(audit)):
auditHeadline(audit)),paint("dim",inert(checkedLine(audit)))],...audit.clusters.map(cluster=>tree(audit,cluster,paint)),...AUDIT_RULES.flatMap(rule=>findings(audit,rule,paint)),audit.notes.map(note=>paint(
"dim",inert(note))));export{renderAuditText};
