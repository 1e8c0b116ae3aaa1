import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protectCommand}from"./chunk-QH57DVR4.js";import{escapeGlob,groupBy,idOf,isNamespace,keyOf,ownerKey}from"./chunk-JUMHWGTV.js";import{sample,uniq}from"./chunk-JRW55SH3.js";var MOST_PATTERNS=20,describeEdit=({file,line,change,directory})=>change==="deleted"?`${directory?`${directory}/`:file} (deleted)`:`${file}:${line}`,RECIPES={moved:{title:"Move it in two merges",why:"\
the old owner can prune before the new one adopts",finish:"merge the move"},shared:{title:"Drop the second declaration in two merges",why:"whichever owner applied last can prune",finish:"merge this ch\
ange"},"owner-renamed":{title:"Replace the owner in two merges",why:"the old owner's finalizer deletes its inventory before the new one adopts it",finish:"merge the rename"},"old-spec":{title:"Change \
the spec and the files in two merges",why:"the owner can build the new files with its old spec",finish:"merge this change. Or leave the old files in place until the new spec is applied"},"from-chart":{
title:"Take it out of the chart in two merges",why:"Helm deletes what leaves a release, whoever else declares it",finish:"merge this change"},relocated:{title:"To move it with its data, keep the old o\
ne first",why:"in another namespace it is a new object, and the old one is deleted",finish:"merge the move, copy the data across, and delete the old one yourself"},reinstalled:{title:"Keep the release\
's identity, or protect its data first",why:"a new release name, namespace or chart name is an uninstall and then an install",finish:"merge this change"}},FIRST="Run this on a new branch from the base\
, merge that on its own, and let Flux apply it.";function protecting(removals,byCluster){let patternOf=(cluster,ref)=>(byCluster?`${escapeGlob(cluster)}:`:"")+escapeGlob(idOf(ref)).replace(/-\\\*/g,"-\
*"),[owners,objects]=[[],[]];for(let group of groupBy(removals,({cluster,owner,cause})=>`${ownerKey(cluster,owner)} ${cause}`).values()){let{cluster,owner,cause,move}=group[0];if(cause==="owner-remove\
d"&&owner.kind==="Kustomization"&&(move==="owner-renamed"||group.length>MOST_PATTERNS))owners.push(patternOf(cluster,owner));else for(let removal of group)objects.push(patternOf(removal.cluster,removal))}
return{language:"sh",text:`${[...objects.length>0?[protectCommand(objects)]:[],...owners.length>0?[protectCommand(owners,["--orphan"])]:[]].join(`
`)}
`}}function removalsToMend(violations,all){let placeOf=(cluster,ref)=>`${cluster.split("@")[0]} ${keyOf(ref)}`,byPlace=new Map(all.map(removal=>[placeOf(removal.cluster,removal),removal])),find=(cluster,ref)=>ref&&
byPlace.get(placeOf(cluster,ref)),namespaces=groupBy(all.filter(each=>isNamespace(each)&&each.fate!=="kept"),({cluster,name})=>`${cluster} ${name}`),mend=(removal,depth=0)=>{let taker=depth<64?find(removal.
cluster,removal.takenBy):void 0,above=taker?mend(taker,depth+1):[],moved=above.filter(({move})=>move&&move!=="relocated");if(moved.length>0)return moved;let container=namespaces.get(`${removal.cluster}\
 ${removal.namespace}`)??[];return/^(namespace|definition)-removed/.test(removal.cause)?above:[removal,...container]},blamed=violations.flatMap(({cluster,object,removals})=>removals.length>0?removals.
flatMap(each=>find(each.cluster,each)??[]):find(cluster,object)??[]);return uniq(blamed.flatMap(removal=>mend(removal))).filter(({cause})=>cause!=="recreated")}function nextSteps(violations,all,byCluster,command){
let removals=uniq(violations.flatMap(violation=>violation.removals)),moves=groupBy(removalsToMend(violations,all),removal=>removal.move??""),steps=[...moves].flatMap(([move,group])=>{if(!move)return[];
let{title,why,finish}=RECIPES[move],last=move==="relocated"?"":" Once that has landed, take off a protection that is left, with protect --undo.",text=`Git still has ${sample(uniq(group.map(idOf)))}, b\
ut ${why}. Declaring does not stop the deletion. ${FIRST} Then ${finish}.${last}`;return[{title,text,code:protecting(group,byCluster)}]}),edits=uniq([...violations,...removals].flatMap(({edit})=>edit?
[describeEdit(edit)]:[]));steps.push({title:"If it is a slip, undo it",text:edits.length>0?`Look at ${sample(edits)}.`:""});let savable=moves.get("")??[],data=removalsToMend(violations.filter(({rule})=>rule===
"protected"||rule==="forbidden"),all).filter(({move})=>!move),keepsData=rest=>({title:"To remove the app and keep its data, protect that first",text:`${FIRST} Then ${rest}. What is protected stays in \
the cluster, unmanaged, until you delete it.`,code:protecting(data,byCluster)});if(savable.length>data.length){let text=`${FIRST} Then merge this change.`;steps.push({title:"To take it out of Git and \
keep it running, protect it first",text,code:protecting(savable,byCluster)})}data.length>0&&steps.push(keepsData(savable.length>data.length?"declare the rest":"merge this change"));let recreators=removals.
filter(({cause})=>cause==="recreated").map(({owner})=>owner.kind);return recreators.includes("HelmRelease")&&steps.push({title:"To keep it, stop the hook",text:"Set disableHooks on the release's upgra\
de or uninstall, or have the chart make the object an ordinary one."}),recreators.some(kind=>kind!=="HelmRelease")&&steps.push({title:"To keep it, turn force off",text:"The apply then fails instead of\
 deleting the object."}),steps.push(command?{title:"If you mean it, declare it",text:"Run this on the branch, once the removal is committed, and push.",code:{language:"sh",text:`${command}
`}}:{title:"If you mean it, change the policy first",text:"Take it out of forbid in a merge of its own."}),steps}export{describeEdit,nextSteps};
