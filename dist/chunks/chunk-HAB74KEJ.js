import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var MARKER="flux: intentional removal",TRAILER="Flux-Removes",MARKER_TEXT=/\bflux:\s*intentional\s+removal\b/i,TRAILER_ANYWHERE=/\bflux[\p{Pd}_. ]?remov\w*[*`\s]{0,3}[:=：](?:\*\*(?= )|`(?= ))?(.*)$/isu,
KEY_AND_PATTERN=/^[\s>*-]*(\w[\w -]{0,24}[:=]|\w+-[\w-]{1,24} )\s*((?!.*:\/\/)[^\s/]+\/.*)$/s;function trailerIn(line,isSubject){let[,key="",value]=!isSubject&&KEY_AND_PATTERN.exec(line)||[],isAlike=/flux.|.flux|remov/i.
test(key.replace(/[\W_]/g,""));return(TRAILER_ANYWHERE.exec(line)?.[1]??(isAlike?value:void 0))?.trim()}var REVERT_LINE=/^[ \t>*-]*(?:revert|reapply)(?:\([^)]*\))?!?(?::| +['“‘`]| +flux:).*/gim;function withoutQuotes(lines){
let quoting=!1;return lines.map(line=>{let opening=quoting?0:line.search(/\b(?:Revert|Reapply) "/);if(opening<0)return line;let closing=line.lastIndexOf('"'),closed=closing>=0&&(quoting||closing>line.
indexOf('"',opening));return quoting=!closed&&line.trim()!=="",line.slice(0,opening)+(closed?` \u2026 ${line.slice(closing+1)}`:"")})}function readMarker(message){let lines=withoutQuotes(message.replace(
REVERT_LINE,"\u2026").split(`
`));if(!MARKER_TEXT.test(lines.join(`
`)))return;let trailers=lines.flatMap((line,index)=>{let value=trailerIn(line,index===0);return value===void 0?[]:[value||(lines[index+1]??"").trim()]});return trailers.length===0?{}:{patterns:trailers.
flatMap(value=>[value,...value.split(/,\s+|\s+/)]).filter(Boolean)}}export{MARKER,TRAILER,readMarker};
