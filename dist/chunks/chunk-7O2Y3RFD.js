import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{percentOf}from"./chunk-5EW7ADPD.js";import{across}from"./chunk-CWRZEYSQ.js";import{toYaml}from"./chunk-AYTVZD6J.js";import{groupBy}from"./chunk-EWW56U4L.js";import{at,idOf,
keyOf}from"./chunk-FWNYF2IG.js";import{plural}from"./chunk-SA4DKYL7.js";var AUDIT_TITLES={ineffective:"Protections that do not work",unprotected:"Irreplaceable, and unprotected",paused:"Paused in Git",unseen:"Not seen"};function auditHeadline({verdict,counts}){let parts=[
`${plural(counts.unprotected,"irreplaceable object")} unprotected`,counts.ineffective&&`${plural(counts.ineffective,"protection")} not working`,counts.paused&&`${counts.paused} paused`,counts.unseen&&
`${plural(counts.unseen,"owner")} not seen in full`];return`${verdict==="block"?"Audit failed":"Audit"}: ${parts.filter(Boolean).join(", ")}`}var treeOf=({owners},cluster)=>owners.filter(each=>each.cluster===
cluster),TREE_HEADER=["Owner","Holds","Removing it deletes"],sizeOf=({size})=>String(size??"?");function radiusOf({blastRadius:{objects,irreplaceable,unseenOwners}}){let hidden=unseenOwners?`, and wha\
t ${plural(unseenOwners,"unseen owner")} ${unseenOwners>1?"hold":"holds"}`:"";return`${objects}${irreplaceable?` (${irreplaceable} irreplaceable)`:""}${hidden}`}function adviceFor(rows){let targets=new Set(
rows.flatMap(({fix})=>fix?[idOf(fix.target)]:[]));if(rows.every(({fix,object})=>fix&&keyOf(fix.target)===keyOf(object)))return rows.length>1?"Add this to each:":"Add this to it:";let place=targets.size===
1?[...targets][0]:"the manifest at each place named",extendsList=rows.some(({fix})=>at(fix?.patch,"spec","postRenderers"));return`Add this to ${place}${extendsList?", after any post-renderers that it \
has":""}:`}function fixGroups({findings},rule){let rows=across(findings.filter(finding=>finding.rule===rule),({message,declaredAt})=>`${message} ${declaredAt?.file}`);return[...groupBy(rows,({fix})=>fix?
toYaml(fix.patch):"")].map(([patch,group])=>({rows:group,patch,advice:patch&&adviceFor(group)}))}var placeOf=({fix,declaredAt})=>fix?.declaredAt??declaredAt;function coverageLine({coverage,minCoverage}){
let short=percentOf(coverage)<(minCoverage??0)?`, below the ${minCoverage}% that is required`:"";return`Coverage: ${coverage.seen} of ${plural(coverage.owners,"owner")} seen in full (${Math.floor(percentOf(
coverage))}%)${short}.`}var UNREAD_TITLE="Kustomizations that no cluster reads",UNREAD_ADVICE="If one of these is in a cluster all the same, name its directory with --entry, or under entries in the po\
licy.";export{AUDIT_TITLES,auditHeadline,treeOf,TREE_HEADER,sizeOf,radiusOf,fixGroups,placeOf,coverageLine,UNREAD_TITLE,UNREAD_ADVICE};
