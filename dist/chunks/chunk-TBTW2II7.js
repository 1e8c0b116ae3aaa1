import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_TITLES,TREE_HEADER,auditHeadline,fixGroups,placeOf,radiusOf,sizeOf,treeOf}from"./chunk-E6XFXUIN.js";import{SUMMARY_BYTES,code,declarationLink,details,fenced,fitted,paragraphs,prose,
sentence,table}from"./chunk-H2WDLR3D.js";import{AUDIT_RULES}from"./chunk-ZIDY5FSH.js";import{checkedLine,cut,whereOf}from"./chunk-GCW222QT.js";import{idOf}from"./chunk-FWNYF2IG.js";
import{plural}from"./chunk-SA4DKYL7.js";function tree(audit,cluster,most){let all=treeOf(audit,cluster),{shown,more}=cut(all,most),rows=shown.map(each=>[`${"&emsp;".repeat(each.depth)}${code(idOf(each.owner))}`,sizeOf(each),radiusOf(each)]);
return paragraphs(`#### ${code(cluster)}`,details(plural(all.length,"owner"),paragraphs(table(TREE_HEADER,rows),more)))}function findings(audit,rule,most,links){let groups=cut(fixGroups(audit,rule),most),
blocks=groups.shown.map(({rows,advice,patch})=>{let{shown,more}=cut(rows,most),cells=shown.map(row=>[sentence(row.message),declarationLink(placeOf(row),links),sentence(whereOf(audit,row))]);return paragraphs(
table(["Finding","Where","Cluster"],cells),more,sentence(advice),patch&&fenced("yaml",patch))});return audit.counts[rule]>0?paragraphs(`#### ${AUDIT_TITLES[rule]}`,...blocks,groups.more):""}var renderAuditMarkdown=(audit,links)=>fitted(
SUMMARY_BYTES,most=>`${paragraphs(`### ${audit.verdict==="block"?"\u{1F6D1} ":""}${prose(auditHeadline(audit))}`,...AUDIT_RULES.map(rule=>findings(audit,rule,most,links)),...audit.clusters.map(cluster=>tree(
audit,cluster,most)),...[...audit.notes,checkedLine(audit)].map(note=>`<sub>${sentence(note)}</sub>`))}
`);export{renderAuditMarkdown};
