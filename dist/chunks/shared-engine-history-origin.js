import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Selection,landingsUpTo}from"./shared-engine-select-outline.js";import{Builder,settle}from"./shared-engine-cluster-stalls.js";import{pathsReadBy,withUpstream}from"./shared-engine-cluster-state.js";import{ignoreGuardError,
memoize}from"./shared-doors-cli-check.js";var isFromLastDay=time=>time>Date.now()/1e3-86400;function originsIn(workspace,now,key){let{tree,start}=now,owners=withUpstream(now,[key]),paths=new Set(owners.flatMap(pathsReadBy)),followed=new Map(owners.
map(owner=>[owner.key,owner.object])),selection=new Selection(workspace.settings,{base:tree,head:tree,paths:new Set,readable:[]},followed),builder=new Builder(workspace,cluster=>selection.pick(cluster)),
at=memoize(commit=>tree.reader.tree(commit).then(old=>settle(builder,start,{tree:old,freed:!0})).catch(ignoreGuardError));return async holds=>{let edits=(await landingsUpTo(tree.reader,tree.commit)).filter(
({parent,changes})=>!parent||changes.some(({path})=>paths.has(path))),[low,high]=[0,edits.length-1];for(;low<high;){let next=isFromLastDay(edits[low]?.time??0)?low:low+high>>1,before=await at(edits[next]?.
parent??"");before&&holds(before)?low=next+1:high=next}return edits[low]}}export{isFromLastDay,originsIn};
