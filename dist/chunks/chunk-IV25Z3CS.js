import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_TITLES,TREE_HEADER,UNREAD_ADVICE,UNREAD_TITLE,auditHeadline,coverageLine,fixGroups,placeOf,radiusOf,sizeOf,treeOf}from"./chunk-7O2Y3RFD.js";import{SUMMARY_BYTES,code,declarationLink,
details,fenced,fitted,paragraphs,prose,sentence,table}from"./chunk-HLT3OKCY.js";import{checkedLine,cut,whereOf}from"./chunk-CWRZEYSQ.js";import{AUDIT_RULES}from"./chunk-ZIDY5FSH.js";
import{idOf}from"./chunk-FWNYF2IG.js";import{plural}from"./chunk-SA4DKYL7.js";function tree(audit,cluster,most){let all=treeOf(audit,cluster),{shown,more}=cut(all,most),rows=shown.map(each=>[`${"&emsp;".repeat(each.depth)}${code(idOf(each.owner))}`,sizeOf(each),radiusOf(each)]);
return paragraphs(`#### ${code(cluster)}`,details(plural(all.length,"owner"),paragraphs(table(TREE_HEADER,rows),more)))}function findings(audit,rule,most,links){let groups=cut(fixGroups(audit,rule),most),
blocks=groups.shown.map(({rows,advice,patch})=>{let{shown,more}=cut(rows,most),cells=shown.map(row=>[sentence(row.step?`${row.message} To see it: ${row.step}`:row.message),declarationLink(placeOf(row),
links),sentence(whereOf(audit,row))]);return paragraphs(table(["Finding","Where","Cluster"],cells),more,sentence(advice),patch&&fenced("yaml",patch))});return audit.counts[rule]>0?paragraphs(`#### ${AUDIT_TITLES[rule]}`,
...blocks,groups.more):""}function unread(audit,most){let{shown,more}=cut(audit.unread,most),rows=shown.map(({file,object})=>[code(idOf(object)),code(file)]);return audit.unread.length>0?paragraphs(`#\
### ${UNREAD_TITLE}`,table(["Kustomization","File"],rows),more,prose(UNREAD_ADVICE)):""}var renderAuditMarkdown=(audit,links)=>fitted(SUMMARY_BYTES,most=>`${paragraphs(`### ${audit.verdict==="block"?"\
\u{1F6D1} ":""}${prose(auditHeadline(audit))}`,prose(coverageLine(audit)),...AUDIT_RULES.map(rule=>findings(audit,rule,most,links)),unread(audit,most),...audit.clusters.map(cluster=>tree(audit,cluster,
most)),...[...audit.notes,checkedLine(audit)].map(note=>`<sub>${sentence(note)}</sub>`))}
`);export{renderAuditMarkdown};
