import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{LIMITS}from"./chunk-423QT5PZ.js";import{GuardError}from"./chunk-3CJDE4BE.js";function wholeNumber(name,text,least=0){if(text!==void 0){if(/^\d+$/.test(text.trim())&&Number(text)>=least)return Number(text);throw new GuardError(`${name} must be a whole number, ${least} or more, \
not "${text}".`)}}function percentage(text){if(text===void 0)return;let value=Number(/^(\d+(?:\.\d+)?)%?$/.exec(text.trim())?.[1]);if(value<=100)return value;throw new GuardError(`max-deletion-percent\
age must be a number from 0 to 100, not "${text}".`)}var splitAll=(values=[])=>values.flatMap(value=>value.split(",").map(part=>part.trim())).filter(Boolean);function targetsOf(raw){let{path:paths=[],
kustomizationFile:files=[]}=raw,names=splitAll(raw.kustomization);if((raw.diff===void 0||paths.length>0)&&paths.length!==names.length)throw new GuardError(`Each kustomization needs one path, in the sa\
me order: ${names.length} and ${paths.length} were given.`);if(files.length>1&&files.length!==names.length)throw new GuardError("Give one kustomization-file for all kustomizations, or one for each, in\
 the same order.");return names.map((given,index)=>{let[name="",namespace=raw.namespace??"flux-system"]=given.split("/").reverse();return{name,namespace,path:paths[index]??"",file:files[index]??files[0]}})}
function refuseStrays(raw){let saved=raw.diff!==void 0,named=(raw.kustomization??[]).length>0,stray=[[saved&&(raw.path?.length||raw.liveInventory),"diff cannot be combined with path or live-inventory"],
[named&&raw.liveInventory,"live-inventory checks every Kustomization, so it takes no kustomization"],[!saved&&raw.diffExitCode,"diff-exit-code needs a saved diff"],[(saved||named)&&raw.entry?.length,"\
entry belongs to the default check, which takes no kustomization or diff"],[!named&&(raw.recursive||raw.kustomizationFile?.length),"recursive and kustomization-file need a kustomization"],[named&&raw.
localSources?.length&&!raw.recursive,"local-sources needs recursive"],[!named&&raw.namespace,"namespace needs a kustomization"],[!named&&!raw.liveInventory&&raw.context,"context needs a kustomization \
or live-inventory"],[splitAll(raw.localSources).some(mapping=>!/^\w+\/[^/=]+\/[^/=]+=.+/.test(mapping)),"local-sources takes Kind/namespace/name=path"]].find(([present])=>present);if(stray)throw new GuardError(
`The option ${stray[1]}.`)}function optionsOf(raw){refuseStrays(raw);let limits={maxDeletions:wholeNumber("max-deletions",raw.maxDeletions),maxDeletionPercentage:percentage(raw.maxDeletionPercentage),
maxTotalDeletions:wholeNumber("max-total-deletions",raw.maxTotalDeletions)};return{directory:raw.directory??process.cwd(),entries:splitAll(raw.entry),network:raw.network??!0,config:raw.config,seconds:wholeNumber(
"timeout",raw.timeout,1)??LIMITS.buildSeconds,chartCache:raw.chartCache,limits:Object.fromEntries(Object.entries(limits).filter(([,value])=>value!==void 0)),targets:targetsOf(raw),context:raw.context,
recursive:raw.recursive??!1,localSources:splitAll(raw.localSources),diff:raw.diff,diffExitCode:wholeNumber("diff-exit-code",raw.diffExitCode),liveInventory:raw.liveInventory??!1}}var usesDiff=options=>options.
diff!==void 0||options.targets.length>0;var MARKER="flux: intentional removal",TRAILER="Flux-Removes",MARKER_TEXT=/\bflux:\s*intentional\s+removal\b/i,TRAILER_LINE=/^[\s>*-]*flux-removes\s*:(.*)$/is;function withoutQuotes(lines){let quoting=!1;
return lines.map(line=>{let opening=quoting?0:line.search(/\b(?:Revert|Reapply) "/);if(opening<0)return line;let closing=line.lastIndexOf('"'),closed=closing>=0&&(quoting||closing>line.indexOf('"',opening));
return quoting=!closed&&line.trim()!=="",line.slice(0,opening)+(closed?` \u2026 ${line.slice(closing+1)}`:"")})}function readMarker(message){let lines=withoutQuotes(message.split(`
`));if(!MARKER_TEXT.test(lines.join(`
`)))return;let trailers=lines.flatMap((line,index)=>{let value=TRAILER_LINE.exec(line)?.[1]?.trim();return value===void 0?[]:[value||(lines[index+1]??"").trim()]});return trailers.length===0?{}:{patterns:trailers.
flatMap(value=>[value,...value.split(/,\s+|\s+/)]).filter(Boolean)}}export{optionsOf,usesDiff,MARKER,TRAILER,readMarker};
