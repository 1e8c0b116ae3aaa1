import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{styleText}from"node:util";var painter=colour=>colour?(style,text)=>text?styleText(style,text,{validateStream:!1}):"":(_style,text)=>text,visible=text=>text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`),LOG_COMMAND=/##(?=(vso)?\[)/g,inert=text=>visible(text).replace(LOG_COMMAND,"#\\#").replace(/^(\s*):(?=:)/,"$1:\\"),indented=(text,indent)=>text.
trimEnd().split(`
`).map(line=>indent+inert(line));function aligned(rows){let safe=rows.map(row=>row.map(inert)),width=column=>Math.min(70,Math.max(...safe.map(row=>row[column]?.length??0))),widths=(safe[0]??[]).map((_,column)=>width(
column));return safe.map(row=>row.map((cell,column)=>cell.padEnd(widths[column]??0)))}var table=rows=>aligned(rows).map(row=>`  ${row.filter(Boolean).join("  ")}`.trimEnd()),sections=(...blocks)=>`${blocks.
map(lines=>lines.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}
`;export{painter,visible,LOG_COMMAND,inert,indented,table,sections};
