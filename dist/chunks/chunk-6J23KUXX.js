import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_TITLES,TREE_HEADER,UNREAD_ADVICE,UNREAD_TITLE,auditHeadline,coverageLine,fixGroups,placeOf,protectAdvice,radiusOf,remedyOf,sizeOf,treeOf}from"./chunk-PBTYUZD7.js";import{SUMMARY_BYTES,
code,declarationLink,details,fitted,paragraphs,prose,sentence,table}from"./chunk-XLAXROQV.js";import{checkedLine,cut,whereOf}from"./chunk-LI2FIG4L.js";import{AUDIT_RULES}from"./chunk-MVQG27HC.js";
import{idOf}from"./chunk-L3RCW4LZ.js";import{plural}from"./chunk-JRW55SH3.js";function tree(audit,cluster,most){let all=treeOf(audit,cluster),{shown,more}=cut(all,most),rows=shown.map(each=>[`${"&emsp;".repeat(each.depth)}${code(idOf(each.owner))}`,sizeOf(each),radiusOf(each)]);
return paragraphs(`#### ${code(cluster)}`,details(plural(all.length,"owner"),paragraphs(table(TREE_HEADER,rows),more)))}function findings(audit,rule,most,links){let{shown,more}=cut(fixGroups(audit,rule).
flatMap(({rows})=>rows),most),cells=shown.map(row=>[declarationLink(placeOf(row),links),sentence(`${row.message} ${remedyOf(row)}`.trim()),sentence(whereOf(audit,row))]),advice=rule==="unprotected"?prose(
protectAdvice(audit)):"";return audit.counts[rule]>0?paragraphs(`#### ${AUDIT_TITLES[rule]}`,table(["Where","Finding","Cluster"],cells),more,advice):""}function unread(audit,most){let{shown,more}=cut(
audit.unread,most),rows=shown.map(({file,object})=>[code(idOf(object)),code(file)]);return audit.unread.length>0?paragraphs(`#### ${UNREAD_TITLE}`,table(["Kustomization","File"],rows),more,prose(UNREAD_ADVICE)):
""}var renderAuditMarkdown=(audit,links)=>fitted(SUMMARY_BYTES,most=>`${paragraphs(`### ${audit.verdict==="block"?"\u{1F6D1} ":""}${prose(auditHeadline(audit))}`,prose(coverageLine(audit)),...AUDIT_RULES.
map(rule=>findings(audit,rule,most,links)),unread(audit,most),...audit.clusters.map(cluster=>tree(audit,cluster,most)),...[...audit.notes,checkedLine(audit)].map(note=>`<sub>${sentence(note)}</sub>`))}\

`);export{renderAuditMarkdown};
