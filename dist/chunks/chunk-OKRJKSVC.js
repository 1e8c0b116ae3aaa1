import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ORPHAN,patchFor,protectionFor}from"./chunk-FJV6XMAW.js";import{toYaml}from"./chunk-AYTVZD6J.js";import{escapeGlob,ownerKey}from"./chunk-MHZUDK5T.js";import{groupBy}from"./chunk-EWW56U4L.js";
import{idOf,keyOf}from"./chunk-FWNYF2IG.js";import{uniq,uniqBy}from"./chunk-YHLH5DZ6.js";import{sample,shellQuote}from"./chunk-SA4DKYL7.js";var MARKER="flux: intentional removal",TRAILER="Flux-Removes",MARKER_TEXT=/\bflux:\s*intentional\s+removal\b/i,TRAILER_LINE=/^[\s>*-]*flux-removes\s*:(.*)$/is;function withoutQuotes(lines){let quoting=!1;
return lines.map(line=>{let opening=quoting?0:line.search(/\b(?:Revert|Reapply) "/);if(opening<0)return line;let closing=line.lastIndexOf('"'),closed=closing>=0&&(quoting||closing>line.indexOf('"',opening));
return quoting=!closed&&line.trim()!=="",line.slice(0,opening)+(closed?` \u2026 ${line.slice(closing+1)}`:"")})}function readMarker(message){let lines=withoutQuotes(message.split(`
`));if(!MARKER_TEXT.test(lines.join(`
`)))return;let trailers2=lines.flatMap((line,index)=>{let value=TRAILER_LINE.exec(line)?.[1]?.trim();return value===void 0?[]:[value||(lines[index+1]??"").trim()]});return trailers2.length===0?{}:{patterns:trailers2.
flatMap(value=>[value,...value.split(/,\s+|\s+/)]).filter(Boolean)}}var MOST_PATCHES=3,MOST_NAMED=8,MOST_TRAILERS=40,describeEdit=({file,line,change})=>change==="deleted"?`${file} (deleted)`:`${file}:${line}`,RECIPES={moved:{title:"Move it in two merges",why:"the old \
owner can prune before the new one adopts",finish:"merge the move"},shared:{title:"Drop the second declaration in two merges",why:"whichever owner applied last can prune",finish:"merge this change"},"\
owner-renamed":{title:"Replace the owner in two merges",why:"the old owner's finalizer deletes its inventory before the new one adopts it",finish:"merge the rename"},"old-spec":{title:"Change the spec\
 and the files in two merges",why:"the owner can build the new files with its old spec",finish:"merge this change. Or leave the old files in place until the new spec is applied"},"from-chart":{title:"\
Take it out of the chart in two merges",why:"Helm deletes what leaves a release, whoever else declares it",finish:"merge this change"},reinstalled:{title:"Keep the release's identity, or protect its d\
ata first",why:"a new release name, namespace or chart name is an uninstall and then an install",finish:"merge this change"}};function patches(targets){let distinct=uniqBy(targets,({ref})=>idOf(ref)),
shown=distinct.slice(0,MOST_PATCHES).map(({ref,protection})=>toYaml(patchFor(ref,protection))),rest=distinct.length-shown.length;return{language:"yaml",text:`${shown.join(`---
`)}${rest>0?`# and likewise for ${rest} more
`:""}`}}var protectionPatches=removals=>patches(removals.map(removal=>protectionFor(removal)));function recipe(move,removals){let{title,why,finish}=RECIPES[move],orphans=move==="owner-renamed"&&removals.
every(({owner})=>owner.kind==="Kustomization");return{title,text:`Git still has ${sample(uniq(removals.map(idOf)))}, but ${why}. Declaring does not stop the deletion. First merge this patch on its own\
 and let Flux apply it. Then ${finish}.`,code:orphans?patches(removals.map(({owner})=>({ref:owner,protection:ORPHAN}))):protectionPatches(removals)}}function trailers(violations,requireScope){let scoped=(cluster,glob)=>cluster?
`${escapeGlob(cluster)}:${glob}`:glob,named=(cluster,ref)=>scoped(cluster,escapeGlob(idOf(ref))),spelt=uniq(violations.flatMap(({cluster,object})=>object?[named(cluster,object)]:[])),removals=uniq(violations.
flatMap(violation=>violation.removals)),others=[...groupBy(removals,({cluster,owner})=>ownerKey(cluster,owner)).values()].flatMap(group=>{let{cluster,owner,cause}=group[0];return(cause==="owner-remove\
d"||cause==="uninstalled"||group.length>MOST_NAMED)&&owner.name?[named(cluster,owner)]:group.map(removal=>named(cluster,removal))}),all=uniq([...spelt,...others]);if(all.length<=MOST_TRAILERS)return all;
let everything=uniq(violations.map(({cluster})=>scoped(cluster,"*/*/*")));return[...requireScope||spelt.length<=MOST_TRAILERS?spelt:[],...everything]}function declareCommand(violations,requireScope){let flags=trailers(
violations,requireScope).map(pattern=>`--trailer ${shellQuote(`${TRAILER}: ${pattern}`)}`);return[`git commit --allow-empty -m ${shellQuote(MARKER)}`,...flags].join(` \\
  `)}function markerNotes(marked,unbuilt){let say=(commits,why)=>commits.length>0?[`The marker at ${sample(uniq(commits).map(id=>id.slice(0,8)))} ${why}.`]:[];return[...say(marked,"does not cover all \
of this: it covers only what its own pull request had removed by that commit, and what its trailers match"),...say(unbuilt,"covers nothing, because that commit does not build")]}function removalsToMend(violations,all){
let placeOf=(cluster,ref)=>`${cluster.split("@")[0]} ${keyOf(ref)}`,byPlace=new Map(all.map(removal=>[placeOf(removal.cluster,removal),removal])),movedAbove=(cluster,ref)=>{let chain=new Set([ref&&byPlace.
get(placeOf(cluster,ref))]);for(let each of chain)chain.add(each?.takenBy&&byPlace.get(placeOf(cluster,each.takenBy)));return[...chain].findLast(each=>each?.move)};return uniq(violations.flatMap(({cluster,
object,removals})=>removals.length>0?removals.map(removal=>movedAbove(cluster,removal.takenBy)??removal):movedAbove(cluster,object)??[]))}function nextSteps(violations,all,command){let removals=uniq(violations.
flatMap(violation=>violation.removals)),moves=groupBy(removalsToMend(violations,all),removal=>removal.move??""),steps=[...moves].flatMap(([move,group])=>move?[recipe(move,group)]:[]),edits=uniq([...violations,
...removals].flatMap(({edit})=>edit?[describeEdit(edit)]:[]));steps.push({title:"If it is a slip, undo it",text:edits.length>0?`Look at ${sample(edits)}.`:""});let savable=(moves.get("")??[]).filter(({
cause})=>!/^(namespace|definition)-removed|recreated/.test(cause));return savable.length>0&&steps.push({title:"To take it out of Git and keep it running, protect it first",text:"Merge this patch on it\
s own: Flux heeds only what is already in the cluster.",code:protectionPatches(savable)}),removals.some(({cause,owner})=>cause==="recreated"&&owner.kind==="HelmRelease")&&steps.push({title:"To keep it\
, stop the hook",text:"Set disableHooks on the release's upgrade or uninstall, or have the chart make the object an ordinary one."}),removals.some(({cause,owner})=>cause==="recreated"&&owner.kind!=="H\
elmRelease")&&steps.push({title:"To keep it, turn force off",text:"The apply then fails instead of deleting the object."}),steps.push({title:"If you mean it, declare it",text:"Run this on the branch, \
once the removal is committed, and push.",code:{language:"sh",text:`${command}
`}}),steps}export{readMarker,describeEdit,declareCommand,markerNotes,nextSteps};
