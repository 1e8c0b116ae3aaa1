import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{SUMMARY_BYTES,code,declarationLink,details,fitted,paragraphs,prose,sentence,table as table2}from"./shared-verdict-formats-markdown.js";import{AUDIT_TITLES,TREE_HEADER,UNREAD_ADVICE,UNREAD_TITLE,auditHeadline,
coverageLine,fixGroups,placeOf,protectAdvice,radiusOf,remedyOf,sizeOf,treeOf}from"./shared-commands-audit-audit.js";import{checkedLine,cut,whereOf}from"./shared-verdict-formats-summary.js";import{AUDIT_RULES,idOf,inert,
plural,sections,table}from"./shared-doors-cli-check.js";function tree(audit,cluster,most){let all=treeOf(audit,cluster),{shown,more}=cut(all,most),rows=shown.map(each=>[`${"&emsp;".repeat(each.depth)}${code(idOf(each.owner))}`,sizeOf(each),radiusOf(each)]);
return paragraphs(`#### ${code(cluster)}`,details(plural(all.length,"owner"),paragraphs(table2(TREE_HEADER,rows),more)))}function findings(audit,rule,most,links){let{shown,more}=cut(fixGroups(audit,rule).
flatMap(({rows})=>rows),most),cells=shown.map(row=>[declarationLink(placeOf(row),links),sentence(`${row.message} ${remedyOf(row)}`.trim()),sentence(whereOf(audit,row))]),advice=rule==="unprotected"?prose(
protectAdvice(audit)):"";return audit.counts[rule]>0?paragraphs(`#### ${AUDIT_TITLES[rule]}`,table2(["Where","Finding","Cluster"],cells),more,advice):""}function unread(audit,most){let{shown,more}=cut(
audit.unread,most),rows=shown.map(({file,object})=>[code(idOf(object)),code(file)]);return audit.unread.length>0?paragraphs(`#### ${UNREAD_TITLE}`,table2(["Kustomization","File"],rows),more,prose(UNREAD_ADVICE)):
""}var renderAuditMarkdown=(audit,withTree=!1,links)=>fitted(SUMMARY_BYTES,most=>`${paragraphs(`### ${audit.verdict==="block"?"\u{1F6D1} ":""}${prose(auditHeadline(audit))}`,prose(coverageLine(audit)),
...AUDIT_RULES.map(rule=>findings(audit,rule,most,links)),unread(audit,most),...(withTree?audit.clusters:[]).map(cluster=>tree(audit,cluster,most)),...[...audit.notes,checkedLine(audit)].map(note=>`<s\
ub>${sentence(note)}</sub>`))}
`);var MOST_OWNERS=300,MOST_FINDINGS=200,MOST_ALIKE=10;function tree2(audit,cluster,paint){let{shown,more}=cut(treeOf(audit,cluster),MOST_OWNERS),rows=shown.map(each=>[`${"  ".repeat(each.depth)}${idOf(each.
owner)}`,sizeOf(each),radiusOf(each)]),[header="",...lines]=table([TREE_HEADER,...rows]);return[paint("bold",inert(cluster)),paint("dim",header),...lines,more]}function findings2(audit,rule,paint){let groups=cut(
fixGroups(audit,rule),MOST_FINDINGS),lines=groups.shown.flatMap(({file,rows})=>{let{shown,more}=cut(rows,rule==="unseen"||file?MOST_ALIKE:MOST_FINDINGS),details2=shown.flatMap(row=>{let[place,where]=[
placeOf(row),whereOf(audit,row)];if(file)return`    ${inert(row.message)}${where&&paint("dim",` In ${inert(where)}.`)}`;let context=[place&&`${place.file}:${place.line}`,where].filter(Boolean).join(",\
 in ");return[`  ${inert(row.message)}`,...[context,remedyOf(row)].map(line=>line&&paint("dim",`    ${inert(line)}`))]});return[file?`  ${inert(file)} (${rows.length})`:"",...details2,more&&`    ${more}`]});
return lines.length>0?[paint("bold",AUDIT_TITLES[rule]),...lines,groups.more,rule==="unprotected"?paint("cyan",`  ${protectAdvice(audit)}`):""]:[]}function unread2(audit,paint){let{shown,more}=cut(audit.
unread,MOST_FINDINGS),rows=table(shown.map(({file,object})=>[idOf(object),file]));return rows.length>0?[paint("bold",UNREAD_TITLE),...rows,more,`  ${UNREAD_ADVICE}`]:[]}var renderAuditText=(audit,paint,withTree=!1)=>sections(
[paint("bold",audit.verdict==="block"?paint("red",auditHeadline(audit)):auditHeadline(audit)),coverageLine(audit),paint("dim",inert(checkedLine(audit)))],...AUDIT_RULES.map(rule=>findings2(audit,rule,
paint)),unread2(audit,paint),audit.notes.map(note=>paint("dim",inert(note))),...(withTree?audit.clusters:[]).map(cluster=>tree2(audit,cluster,paint)));export{renderAuditMarkdown,renderAuditText};
