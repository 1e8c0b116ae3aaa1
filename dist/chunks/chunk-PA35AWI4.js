import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{bar,causeOf,checkedLine,cut,findingRows,headline,labelOf,lossOf,ownerName,ownerRows,removalRows,whereOf}from"./chunk-LI2FIG4L.js";import{indented,inert,sections,table}from"./chunk-SOXI363C.js";
import{describeEdit}from"./chunk-MVQG27HC.js";import{idOf}from"./chunk-L3RCW4LZ.js";var MOST_FINDINGS=30,MOST_OWNERS=30,MOST_REMOVALS=100,STYLES={pass:"green",declared:"cyan",block:"red",error:"red",warn:"yellow"};function findings(report,paint){let{shown,more}=cut(findingRows(report),
MOST_FINDINGS);return[...shown.flatMap(finding=>{let where=whereOf(report,finding),context=[where&&`in ${where}`,finding.edit&&`caused by ${describeEdit(finding.edit)}`].filter(Boolean);return[`${paint(
STYLES[labelOf(finding)]??"bold",`${labelOf(finding)} ${finding.rules.join(", ")}:`)} ${inert(finding.message)}`,...finding.also.map(line=>`  ${inert(line)}`),paint("dim",context.length?`  ${inert(context.
join(", "))}`:"")]}),more]}function owners(report,paint){let{shown,more}=cut(ownerRows(report),MOST_OWNERS);if(!shown.some(({owner})=>owner.name))return[];let rows=shown.map(row=>[ownerName(row.owner),
lossOf(row),row.size?bar(row.removals,row.size):"",row.stays?"":"removed",whereOf(report,row)]);return[paint("bold","By owner"),...table(rows),more]}function removals(report,paint){let{shown,more}=cut(
removalRows(report.removals),MOST_REMOVALS);if(shown.length===0)return[];let rows=shown.map(row=>[row.fate,idOf(row),causeOf(row),row.declaredAt?`${row.declaredAt.file}:${row.declaredAt.line}`:"",whereOf(
report,row)]),lines=table(rows).map((line,index)=>{let{counted,irreplaceable}=shown[index]??{};return counted?irreplaceable?paint("red",line):line:paint("dim",line)});return[paint("bold","Objects"),...lines,
more]}function renderText(report,paint){return sections([paint("bold",paint(STYLES[report.verdict]??"bold",inert(headline(report)))),paint("dim",inert(checkedLine(report)))],report.errors.flatMap(error=>indented(
error,"")),findings(report,paint),owners(report,paint),removals(report,paint),report.notes.map(note=>paint("dim",inert(note))),...report.nextSteps.map(({title,text,code})=>[`${paint("bold",`${title}.`)}\
 ${inert(text)}`.trimEnd(),...code?indented(code.text,"    ").map(line=>paint("cyan",line)):[]]))}export{renderText};
