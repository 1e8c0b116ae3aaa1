import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{attemptOf,failureOf,isDone,othersReached,searchEdits,subjectFor}from"./shared-commands-protect-protect.js";import{confirmCommand,contextAdvice,neededBy,needsContexts,unconfirmedOf}from"./shared-commands-check-proof.js";
import{clustersAt}from"./shared-render-kustomize-overrides.js";import{headline}from"./shared-verdict-formats-summary.js";import{Git,GuardError,TreeReader,branchNamed,changedPaths,defaultBase,filterAsync,idOf,isAdopted,isHelmRelease,
isKustomization,isNamespace,judge,keyOf,loadPolicy,matchesObject,merge,mergeTree,openRepository,ownerKey,planFromGit,policyAt,refOf,resolveCommits,resolveRevisions,sample,scratchDirectory,shellQuote,takerChains,
uniq,uniqBy,withRealPlaces,withoutSecrets,workspaceFor}from"./shared-doors-cli-check.js";import{join}from"node:path";var entriesAt=async({git},commit,paths)=>(await git.text(["ls-tree","-r","-z",commit,"--",...paths])).split("\0").filter(Boolean);async function treeWith({git},tree,entries){let env={GIT_INDEX_FILE:join(
scratchDirectory("index"),"index")},run=(args,input)=>git.text(["-c","core.splitIndex=false",...args],{env,input});return await run(["read-tree",tree]),await run(["update-index","-z","--index-info"],entries.
map(entry=>`${entry}\0`).join("")),run(["write-tree"])}async function editedTree(repository,commit,texts){let entries=[];for(let[path,input]of texts){let[entry=""]=await entriesAt(repository,commit,[path]);
entries.push(entry.replace(/\w+(?=\t)/,await repository.git.text(["hash-object","-w","--stdin"],{input})))}return treeWith(repository,commit,entries)}async function resolvedTree(repository,other,winner){
let{tree,conflicts}=await mergeTree(repository,other,winner);if(conflicts.length===0)return tree;let removals=conflicts.map(path=>`0 ${"0".repeat(tree.length)}	${path}`);return treeWith(repository,tree,
[...removals,...await entriesAt(repository,winner,conflicts)])}async function commitOn({git},parent,tree,input){let setting=(key,fallback)=>git.text(["config","--default",fallback,key]),[name,email]=await Promise.
all([setting("user.name","flux-prune-guard"),setting("user.email","flux-prune-guard@localhost")]),env={GIT_AUTHOR_NAME:name,GIT_AUTHOR_EMAIL:email,GIT_COMMITTER_NAME:name,GIT_COMMITTER_EMAIL:email};return git.
text(["commit-tree","--no-gpg-sign","-p",parent,tree],{env,input})}async function createBranches(repository,base,branches){let found=await resolveCommits(repository,branches.map(({branch})=>`refs/head\
s/${branch}`)),taken=branches.flatMap(({branch},index)=>found[index]?branch:[]);if(taken.length>0)throw new GuardError(`Nothing was written, as these branches exist: ${taken.join(", ")}. Delete or ren\
ame them.`);let own=new Git(repository.git.directory),objectsOf=git=>git.text(["rev-parse","--path-format=absolute","--git-path","objects"]);await own.text(["pack-objects","--quiet","--revs",join(await objectsOf(
own),"pack","pack")],{env:{GIT_ALTERNATE_OBJECT_DIRECTORIES:await objectsOf(repository.git)},input:`${branches.map(({commit})=>`${commit}
`).join("")}^${base}
`}),await own.text(["update-ref","--stdin"],{input:branches.map(({branch,commit})=>`create refs/heads/${branch} ${commit}
`).join("")})}var placeOf=each=>`${each.cluster}:${keyOf(each)}`,isLost=({fate})=>fate!=="kept";function movesIn(report){let chainOf=takerChains(report.removals),names=new Set(report.intent.flatMap(({verb,name})=>verb===
"retires"?[]:name));return removal=>chainOf(removal).some(({move,name})=>move!==void 0||names.has(name))}function toKeep(report,additions,patterns){let idle=patterns.find(pattern=>!report.removals.some(
each=>matchesObject(pattern,each.cluster,each)));if(idle!==void 0)throw new GuardError(`--keep ${idle} matches nothing that the change removes. Write Kind/namespace/name, as check lists it.`);let moves=movesIn(
report),added=new Set(additions),arriving=new Set(additions.map(key=>key.split("/").slice(0,-2).join("/"))),purposeOf=removal=>{let{cluster,group,kind,move,irreplaceable}=removal;return isAdopted(removal)?
"adopted":irreplaceable&&!isHelmRelease(removal)&&!isKustomization(removal)&&!isNamespace(removal)&&moves(removal)&&(move||arriving.has(`${cluster}:${group}/${kind}`))?added.has(placeOf(removal))?"ado\
pted":"copied":patterns.some(pattern=>matchesObject(pattern,cluster,removal))?"named":void 0};return new Map(report.removals.filter(isLost).flatMap(each=>{let purpose=purposeOf(each);return purpose?[[
placeOf(each),purpose]]:[]}))}var lostIn=({removals},keep)=>removals.filter(each=>isLost(each)&&keep.has(placeOf(each)));function unseenMovesIn(report){let moving=new Set(report.removals.filter(isLost).
filter(movesIn(report)).map(placeOf));return report.findings.flatMap(({rule,cluster,object,message})=>rule==="unseen"&&object&&moving.has(placeOf({...object,cluster}))?message:[])}function guardsFor(report,keep){
let chainOf=takerChains(report.removals),guardOf=chain=>chain.slice(chain.findLastIndex(each=>keep.has(placeOf(each)))).find(({cause})=>!/^(namespace|definition)-removed/.test(cause)),dropping=new Set(
report.removals.flatMap(each=>isLost(each)&&keep.get(placeOf(each))!=="adopted"?ownerKey(each.cluster,each.owner):[]));return uniq(lostIn(report,keep).flatMap(each=>guardOf(chainOf(each))??[])).map(object=>{
let[,taker]=chainOf(object),isWhole=object.cause==="owner-removed"&&!dropping.has(ownerKey(object.cluster,object.owner));return{object,heldBy:isWhole&&taker&&isKustomization(taker)?taker:void 0}})}var choresIn=({
removals},keep)=>uniq(removals.flatMap(each=>{let purpose=keep.get(placeOf(each));return isLost(each)||purpose===void 0||purpose==="adopted"?[]:purpose==="copied"?`Copy the data of ${idOf(each)} to th\
e object that replaces it, which starts empty. Then delete the old one.`:`${idOf(each)} stays in the cluster, unmanaged. Delete it when you no longer need it.`}));var ORPHANING={orphan:!0,undo:!1},MARKING={orphan:!1,undo:!1},MESSAGES={"1-protect":`Protect what must outlive BRANCH

Let Flux apply this before the change merges.
`,"2-change":`Apply BRANCH

Flux must have applied the protections first.
`,"3-tidy":`Take off the protections for BRANCH

Flux must have applied the change first.
`},placeOfTarget=target=>placeOf(withoutSecrets(subjectFor(target)));function keysOf({targets},places){let wanted=new Set(places);return new Set([...targets].flatMap(([key,each])=>wanted.has(placeOfTarget(
each))?key:[]))}async function guarded(workspace,tree,start,guards){let owners=keysOf(start,guards.flatMap(({heldBy})=>heldBy?placeOf(heldBy):[])),orphaning=await searchEdits(workspace,tree,start,owners,
ORPHANING),orphaned=new Set([...owners].flatMap(key=>{let target=orphaning.targets.get(key);return isDone(target,ORPHANING)?placeOfTarget(target):[]})),objects=keysOf(start,guards.flatMap(({heldBy,object})=>heldBy&&
orphaned.has(placeOf(heldBy))?[]:placeOf(object))),attempt=await searchEdits(workspace,tree,orphaning,objects,MARKING);return{attempt,failures:[...objects].flatMap(key=>isDone(attempt.targets.get(key),
MARKING)?[]:failureOf(start.targets.get(key),MARKING)),others:[...othersReached(start,attempt,owners,ORPHANING),...othersReached(start,attempt,objects,MARKING)]}}var faultsOf=({branch,report},keep)=>[
...report.errors.map(error=>`${branch} cannot be checked: ${error}`),...lostIn(report,keep).map(each=>`No protection keeps ${idOf(each)} of ${each.cluster}. ${each.reason??""}`.trim()),...unseenMovesIn(
report),...report.verdict==="block"&&!branch.endsWith("2-change")?[`${branch}: ${headline(report)}.`]:[]];async function stepsAfter(prove,first,carried,end,keep){let change=await prove("2-change",first.
commit,carried);if(carried===end)return[change];let steps=[change,...change.report.errors.length>0?[]:[await prove("3-tidy",change.commit,end)]],isSound=proofs=>proofs.every(each=>faultsOf(each,keep).
length===0);if(isSound(steps))return steps;let direct=[await prove("2-change",first.commit,end)];return isSound(direct)||steps.length===1?direct:steps}async function confirmationFor(needed,{clusters},baseName){
let young=await filterAsync(needed,async each=>(await each.origin()).standing==="young");if(young.length===0)return{};let all=await Promise.all(young.map(unconfirmedOf)),byContext=needsContexts(all,clusters.
length>1);return{confirmCommand:confirmCommand(all,[`$(git rev-parse ${shellQuote(baseName)})`],byContext),confirmAdvice:byContext?contextAdvice(all):void 0}}async function staging(options,request){let repository=await openRepository(
options.directory),named=request.head??"HEAD",{base,head,branch}=await resolveRevisions(repository,{...request,head:named}),merged=await merge(repository,base,head),name=named==="HEAD"&&await repository.
git.text(["branch","--show-current"])||(await branchNamed(repository,named)??head.slice(0,8)),baseName=request.base??await defaultBase(repository)??base,reader=new TreeReader(repository),[tree,last]=await Promise.
all([reader.tree(base),reader.tree(merged)]),loaded=await(options.config?policyAt(tree,options.config):loadPolicy(tree,last)),workspace=await workspaceFor(options,reader,withRealPlaces(loaded,options,
[tree,last]),branch),planning={workspace,buildAll:!1},reportOf=plan2=>withoutSecrets(judge(plan2,loaded.policy,{declarations:[]})),prove=async(step,parent,files)=>{let commit=await commitOn(repository,
parent,files,MESSAGES[step].split("BRANCH").join(name)),reliance,report=reportOf(await planFromGit({...planning,onReliance:found=>{reliance=found}},parent,commit));return{branch:`${name}-${step}`,commit,
files:changedPaths(await reader.tree(parent),await reader.tree(commit)),report,reliance}},plan=await planFromGit(planning,base,merged),whole=reportOf(plan);if(whole.errors.length>0)throw new GuardError(
whole.errors.join(" "));let keep=toKeep(whole,withoutSecrets(plan.additions),request.keep??[]),notes=!request.head&&(await repository.git.lines(["status","--porcelain"])).length>0?["Edits that are not\
 committed are left out."]:[],none={schemaVersion:1,verdict:"pass",steps:[],kept:[],failures:[],written:!1,notes},refusal=failures=>({...none,verdict:"block",failures:uniq(failures)});if(keep.size===0&&
whole.verdict!=="block")return none;if(keep.size===0)return refusal([`${headline(whole)}.`,...unseenMovesIn(whole),"It moves nothing that a protection would save. Name the data to keep with --keep, or\
 declare the removal."]);let end=await repository.git.text(["rev-parse",`${merged}^{tree}`]),attempt=attemptOf(new Map,(await clustersAt(workspace,tree)).states),proofs=[{branch:name,commit:merged,files:[],
report:whole}];for(let faults=proofs.flatMap(each=>faultsOf(each,keep));faults.length>0;){let guards=proofs.flatMap(({report})=>guardsFor(report,keep)),next=await guarded(workspace,tree,attempt,guards);
if(next.failures.length>0)return refusal(next.failures);if(next.attempt===attempt)return refusal(faults);attempt=next.attempt,next.others.length>0&&notes.push(`The protections also reach ${sample(uniq(
next.others.map(each=>idOf(subjectFor(each)))))}.`);let first=await prove("1-protect",base,await editedTree(repository,base,attempt.texts));proofs=[first,...await stepsAfter(prove,first,await resolvedTree(
repository,first.commit,merged),end,keep)],faults=proofs.flatMap(each=>faultsOf(each,keep))}return request.write&&await createBranches(repository,base,proofs),{...none,steps:await Promise.all(proofs.map(
async({report,reliance,...step})=>({...step,verdict:report.verdict,headline:headline(report),...await confirmationFor(reliance?neededBy(reliance,loaded.policy):[],report,baseName),declareCommand:report.
declareCommand,byHand:choresIn(report,keep)}))),kept:uniqBy(lostIn(whole,keep),placeOf).map(each=>({...refOf(each),cluster:each.cluster})),written:request.write===!0}}var stage=async(...given)=>withoutSecrets(
await staging(...given));export{stage};
