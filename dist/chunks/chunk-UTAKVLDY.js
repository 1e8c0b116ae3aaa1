import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var MARKER="flux: intentional removal",TRAILER="Flux-Removes",MARKER_TEXT=/\bflux:\s*intentional\s+removal\b/i,TRAILER_LINE=/^[\s>*-]*flux-removes\s*:(.*)$/is;function withoutQuotes(lines){let quoting=!1;
return lines.map(line=>{let opening=quoting?0:line.search(/\b(?:Revert|Reapply) "/);if(opening<0)return line;let closing=line.lastIndexOf('"'),closed=closing>=0&&(quoting||closing>line.indexOf('"',opening));
return quoting=!closed&&line.trim()!=="",line.slice(0,opening)+(closed?` \u2026 ${line.slice(closing+1)}`:"")})}function readMarker(message){let lines=withoutQuotes(message.split(`
`));if(!MARKER_TEXT.test(lines.join(`
`)))return;let trailers=lines.flatMap((line,index)=>{let value=TRAILER_LINE.exec(line)?.[1]?.trim();return value===void 0?[]:[value||(lines[index+1]??"").trim()]});return trailers.length===0?{}:{patterns:trailers.
flatMap(value=>[value,...value.split(/,\s+|\s+/)]).filter(Boolean)}}export{MARKER,TRAILER,readMarker};
