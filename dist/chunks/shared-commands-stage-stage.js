import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{attemptOf,failureOf,isDone,orphaningFor,othersReached,searchEdits,subjectFor}from"./shared-commands-protect-protect.js";import{confirmCommand,contextAdvice,neededBy,needsContexts,unconfirmedOf}from"./shared-commands-check-proof.js";
import{clustersAt}from"./shared-render-kustomize-overrides.js";import{readsAny}from"./shared-engine-cluster-state.js";import{Git,GuardError,TreeReader,appliedIn,branchNamed,changedPaths,commitTree,commitsBetween,commitsTouching,
defaultBase,filterAsync,headline,idOf,isAdopted,isAncestor,isHelmRelease,isKustomization,isNamespace,keyInCluster,keyOf,loadPolicy,log,matchesObject,merge,mergeTree,once,openRepository,ownerKey,planFromGit,
policyAt,readMarker,refOf,reportOn,resolveCommits,resolveRevisions,sample,scratchDirectory,shellQuote,specOf,takerChains,textAt,uniq,uniqBy,withRealPlaces,withoutSecrets,workspaceFor,writeFiles}from"./shared-doors-cli-check.js";var commandOf=(...words)=>words.map(word=>/^\w[\w./-]*$|^--[a-z-]+$/.test(word)?word:shellQuote(word)).join(" ");function flagsOf(options,request){let given={keep:request.keep,branch:request.branch,entry:options.
entries,config:options.config,platform:options.platform,"local-sources":options.localSources};return[...Object.entries(given).flatMap(([flag,values])=>[values??[]].flat().flatMap(value=>[`--${flag}`,value])),
...options.network?[]:["--no-network"]]}async function routeOf({repository,name,base,head},options,request,followers){let{git}=repository,given=request.base&&await branchNamed(repository,request.base)?
request.base:void 0,baseName=given??await defaultBase(repository)??base,ref=await git.text(["rev-parse","--symbolic-full-name",baseName]),remotes=await git.lines(["remote"]),remote=remotes.find(each=>ref.
startsWith(`refs/remotes/${each}/`))??(remotes.includes("origin")?"origin":remotes[0]),local=/^refs\/heads\/(.+)/.exec(ref)?.[1],fetch=[...followers.length>0?["--tags"]:[],remote??"",...local?[`${local}\
:${local}`]:[]],isLocal=(await resolveCommits(repository,[`refs/heads/${name}`]))[0]===head,revisions=[...given?["--base",given]:[],...isLocal?[]:["--head",request.head??head]],resume=[commandOf("git",
"switch",isLocal?name:"--detach"),...remote?[commandOf("git","fetch",...fetch)]:[],commandOf("flux-prune-guard","stage","--write",...revisions,...flagsOf(options,request))];return{baseName,remote,resume:resume.
join(` &&
`),followers}}async function confirmationFor(needed,isFleet,{baseName}){let unproven=await filterAsync(needed,async each=>!["born","old"].includes((await each.origin()).standing));if(unproven.length===
0)return{};let all=await Promise.all(unproven.map(unconfirmedOf)),byContext=needsContexts(all,isFleet);return{confirmCommand:confirmCommand(all,[`$(git rev-parse ${shellQuote(baseName)})`],byContext),
confirmAdvice:byContext?contextAdvice(all):void 0}}function instructionsFor(step,isLast,{remote,resume,followers}){let{branch,confirmAdvice="Point kubectl at the cluster.",byHand}=step,onTheBranch=(text,command)=>command?
[{text,command:`${commandOf("git","switch",branch)} &&
${command}`}]:[],push=remote&&commandOf("git","push","--force-with-lease","--force-if-includes",remote,branch);return[...onTheBranch(`Confirm that Flux has applied the protections. ${confirmAdvice} If\
 this fails, wait and run it again.`,step.confirmCommand),...onTheBranch("If you mean the rest to go, declare it:",step.declareCommand),push?{text:"Push the branch, and merge it in the way that you us\
ually do:",command:push}:{text:"Merge the branch in the way that you usually do."},...followers.map(follower=>({text:`Release this merge to ${follower}.${isLast?"":" Confirm that it has arrived there \
before you merge the next step."}`})),...byHand.map(chore=>({text:`By hand, once Flux has applied it: ${chore}`})),...isLast?[]:[{text:"Wait until Flux has applied it (flux get kustomizations --all-na\
mespaces shows the revision that each has applied). Then write the remaining steps anew, on the merged base:",command:resume}]]}import{join}from"node:path";var entriesAt=async({git},commit,paths)=>(await git.text(["ls-tree","-r","-z",commit,"--",...paths])).split("\0").filter(Boolean);async function treeWith({git},tree,entries){let env={GIT_INDEX_FILE:join(
scratchDirectory("index"),"index")},run=(args,input)=>git.text(["-c","core.splitIndex=false",...args],{env,input});return await run(["read-tree",tree]),await run(["update-index","-z","--index-info"],entries.
map(entry=>`${entry}\0`).join("")),run(["write-tree"])}async function editedTree(repository,commit,texts){let entries=await entriesAt(repository,commit,[...texts.keys()]),directory=scratchDirectory("e\
dited"),textOf=entry=>texts.get(entry.slice(entry.indexOf("	")+1))??"";writeFiles(directory,entries.map((entry,index)=>[String(index),textOf(entry)]));let ids=await repository.git.lines(["hash-object",
"-w","--no-filters","--stdin-paths"],{input:entries.map((_,index)=>`${join(directory,String(index))}
`).join("")});return treeWith(repository,commit,entries.map((entry,index)=>entry.replace(/\w+(?=\t)/,ids[index]??"")))}async function resolvedTree(repository,other,winner){let{tree,conflicts}=await mergeTree(
repository,other,winner);if(conflicts.length===0)return{tree,conflicts};let removals=conflicts.map(path=>`0 ${"0".repeat(tree.length)}	${path}`),kept=await entriesAt(repository,winner,conflicts);return{
tree:await treeWith(repository,tree,[...removals,...kept]),conflicts}}async function pickedTree(repository,onto,from,to){let childWith=commit=>commitTree(repository,`${commit}^{tree}`,[from]);return resolvedTree(
repository,await childWith(to),await childWith(onto))}var treeOf=({git},commit)=>git.text(["rev-parse",`${commit}^{tree}`]);async function commitOf({git},draft,maySign){let setting=(key,fallback,...flags)=>git.
text(["config",...flags,"--default",fallback,key]),[name,email,signs]=await Promise.all([setting("user.name","flux-prune-guard"),setting("user.email","flux-prune-guard@localhost"),maySign&&setting("co\
mmit.gpgsign","false","--type=bool")]),{parent,tree,message,author={name,email}}=draft,env={GIT_AUTHOR_NAME:author.name,GIT_AUTHOR_EMAIL:author.email,GIT_COMMITTER_NAME:name,GIT_COMMITTER_EMAIL:email},
signing=signs==="true"?"--gpg-sign":"--no-gpg-sign";return git.text(["commit-tree",signing,"-p",parent,tree],{env,input:message})}async function moveBranches(repository,base,moves){if(moves.length===0)
return;let own=new Git(repository.git.directory),objectsOf=git=>git.text(["rev-parse","--path-format=absolute","--git-path","objects"]);await own.text(["pack-objects","--quiet","--revs",join(await objectsOf(
own),"pack","pack")],{env:{GIT_ALTERNATE_OBJECT_DIRECTORIES:await objectsOf(repository.git)},input:[...moves.flatMap(({to})=>to??[]),`^${base}
`].join(`
`)});let none="0".repeat(base.length);await own.text(["update-ref","--stdin"],{input:moves.map(({branch,from=none,to=none})=>`update refs/heads/${branch} ${to} ${from}
`).join("")})}var MARKING={undo:!1},keyOfTarget=target=>keyInCluster(withoutSecrets(subjectFor(target)));function keysOf({targets},keysInCluster){let wanted=new Set(keysInCluster);return new Set([...targets].flatMap(
([key,each])=>wanted.has(keyOfTarget(each))?key:[]))}async function guarded(workspace,tree,start,guards){let owners=keysOf(start,guards.flatMap(({heldBy})=>heldBy?keyInCluster(heldBy):[])),goal={orphan:orphaningFor(
start,owners),undo:!1},orphaning=await searchEdits(workspace,tree,start,owners,goal),orphaned=new Set([...owners].flatMap(key=>{let target=orphaning.targets.get(key);return isDone(target,goal)?keyOfTarget(
target):[]})),objects=keysOf(start,guards.flatMap(({heldBy,object})=>heldBy&&orphaned.has(keyInCluster(heldBy))?[]:keyInCluster(object))),attempt=await searchEdits(workspace,tree,orphaning,objects,MARKING);
return{attempt,failures:[...objects].flatMap(key=>isDone(attempt.targets.get(key),MARKING)?[]:failureOf(start.targets.get(key),MARKING)),others:[...othersReached(start,attempt,owners,goal),...othersReached(
start,attempt,objects,MARKING)]}}var isLost=({fate})=>fate!=="kept";function movesIn(report){let chainOf=takerChains(report.removals),names=new Set(report.intent.flatMap(({verb,name})=>verb==="retires"?[]:name));return removal=>chainOf(
removal).some(({move,name})=>move!==void 0||names.has(name))}var isUnseenIn=({findings},owner)=>findings.some(({rule,object})=>rule==="unseen"&&object&&keyOf(object)===keyOf(owner));function toKeep(report,{
patterns,additions,targetNamespaceOf}){let isNamed=each=>patterns.some(pattern=>matchesObject(pattern,each.cluster,each)),namespaces=report.removals.filter(each=>isNamespace(each)&&isNamed(each)),mayApplyToKeptNamespace=owner=>namespaces.
some(({cluster,name})=>cluster.split("@")[0]===owner.cluster&&["",name].includes(targetNamespaceOf(owner))),moves=movesIn(report),added=new Set(additions),arrivingKinds=new Set(additions.map(key=>key.
split("/").slice(0,-2).join("/"))),purposeOf=removal=>{let{cluster,group,kind,move,irreplaceable}=removal;return isAdopted(removal)?"adopted":isKustomization(removal)&&isUnseenIn(report,removal)&&(isNamed(
removal)||mayApplyToKeptNamespace(removal))?"orphaned":irreplaceable&&!isHelmRelease(removal)&&!isKustomization(removal)&&!isNamespace(removal)&&moves(removal)&&(move||arrivingKinds.has(`${cluster}:${group}\
/${kind}`))?added.has(keyInCluster(removal))?"adopted":"copied":isNamed(removal)?"named":void 0};return new Map(report.removals.filter(isLost).flatMap(each=>{let purpose=purposeOf(each);return purpose?
[[keyInCluster(each),purpose]]:[]}))}var lostIn=(report,keep)=>report.removals.filter(each=>{let purpose=keep.get(keyInCluster(each));return isLost(each)&&purpose!==void 0&&(purpose!=="orphaned"||isUnseenIn(
report,each))});function unseenMovesIn(report){let moving=new Set(report.removals.filter(isLost).filter(movesIn(report)).map(keyInCluster));return report.findings.flatMap(({rule,cluster,object,message})=>rule===
"unseen"&&object&&moving.has(keyInCluster({...object,cluster}))?message:[])}function toProtectIn(report,keep){let chainOf=takerChains(report.removals),linkToProtect=chain=>chain.slice(chain.findLastIndex(
each=>keep.has(keyInCluster(each)))).find(({cause})=>!/^(namespace|definition)-removed/.test(cause)),ownersThatDrop=new Set(report.removals.flatMap(each=>isLost(each)&&keep.get(keyInCluster(each))!=="\
adopted"?ownerKey(each.cluster,each.owner):[]));return uniq(lostIn(report,keep).flatMap(each=>linkToProtect(chainOf(each))??[])).map(object=>{if(keep.get(keyInCluster(object))==="orphaned")return{object,
heldBy:object};let[,taker]=chainOf(object),isAllAdopted=object.cause==="owner-removed"&&!ownersThatDrop.has(ownerKey(object.cluster,object.owner));return{object,heldBy:isAllAdopted&&taker&&isKustomization(
taker)?taker:void 0}})}var isClaim=({kind})=>kind==="PersistentVolumeClaim";async function successorsOf(kept,additions,atTheEnd){let isClaimOfChart=each=>isClaim(each)&&each.owner.kind==="HelmRelease",added=new Set(additions),
arrivals=(kept.some(isClaimOfChart)?await atTheEnd():[]).filter(each=>isClaim(each.object)&&added.has(keyOfTarget(each))),newClaimsOfSameRelease=({cluster,owner})=>arrivals.filter(each=>idOf(each.owner.
object)===idOf(owner)).map(subjectFor).filter(each=>each.cluster===cluster);return new Map(kept.flatMap(each=>{let successors=each.successor?[each.successor]:isClaimOfChart(each)?newClaimsOfSameRelease(
each):[];return successors.length>0?[[keyInCluster(each),successors]]:[]}))}var successorNotes=(kept,successors)=>kept.flatMap(each=>{let names=successors.get(keyInCluster(each))?.map(idOf);return names?
`The steps keep ${idOf(each)}, but the app gets ${sample(names)}, which starts empty. Either copy the data across after step 2, or change the branch to keep the old name.`:[]}),choresIn=({removals},keep,successors)=>uniq(
removals.flatMap(each=>{let purpose=keep.get(keyInCluster(each));return purpose==="orphaned"?`All that ${idOf(each)} applied stays in the cluster, unmanaged, and its workloads keep running. Delete wha\
t you no longer need.`:isLost(each)||purpose===void 0||purpose==="adopted"?[]:purpose==="copied"||successors.has(keyInCluster(each))?`Copy the data of ${idOf(each)} to the object that replaces it, whi\
ch starts empty. Then delete the old one.`:`${idOf(each)} stays in the cluster, unmanaged. Delete it when you no longer need it.`}));async function prove({workspace,policy},step,parent,tree){let{reader}=workspace,commit=await commitTree(reader.repository,tree,[parent]),reliance,plan=await planFromGit({workspace,onReliance:found=>{reliance=
found}},parent,commit);return{step,tree,commit,files:changedPaths(await reader.tree(parent),await reader.tree(commit)),report:withoutSecrets(reportOn(plan,policy,{declarations:[]})),additions:withoutSecrets(
plan.additions),reliance}}var BEHIND_A_STALL="An owner that is suspended or stalled cannot apply a protection. Keep the manifest in Git, or put it back, until the owner applies commits again.";function unkeptIn(report,keep){
let lost=lostIn(report,keep),resumes=report.findings.some(({rule})=>rule==="resumed");return[...lost.map(each=>`No protection keeps ${idOf(each)} of ${each.cluster}. ${each.reason??""}`.trim()),...lost.
some(({fate})=>fate==="deferred"||resumes)?[BEHIND_A_STALL]:[]]}var faultsOf=({step,report},keep)=>[...report.errors.map(error=>`Step ${step} cannot be checked: ${error}`),...unkeptIn(report,keep),...unseenMovesIn(
report),...report.verdict==="block"&&step!=="2-change"?[`Step ${step}: ${headline(report)}.`]:[]];async function stepsAfter(prover,parent,{bare,end},keep){let{repository}=prover.workspace.reader,[{tree:carried},
last]=await Promise.all([pickedTree(repository,end,bare,parent),treeOf(repository,end)]),change=await prove(prover,"2-change",parent,carried);if(carried===last)return[change];let steps=[change,...change.
report.errors.length>0?[]:[await prove(prover,"3-tidy",change.commit,last)]],isSound=proofs=>proofs.every(each=>faultsOf(each,keep).length===0);if(isSound(steps))return steps;let direct=[await prove(prover,
"2-change",parent,last)];return isSound(direct)||steps.length===1?direct:steps}async function stepsWith(prover,base,texts,progress,keep){if(texts.size===0)return stepsAfter(prover,base,progress,keep);
let first=await prove(prover,"1-protect",base,await editedTree(prover.workspace.reader.repository,base,texts));return[first,...await stepsAfter(prover,first.commit,progress,keep)]}var NO_STEPS={steps:[],states:[],kept:[],failures:[],notes:[]},refusal=failures=>({...NO_STEPS,failures:uniq(failures)}),objectsAt=async({workspace},commit)=>attemptOf(new Map,(await clustersAt(workspace,
await workspace.reader.tree(commit))).states);async function outlineOfTidying(prover,base,{end}){let{repository}=prover.workspace.reader,tree=await treeOf(repository,end);if(tree===await treeOf(repository,
base))return NO_STEPS;let tidy=await prove(prover,"3-tidy",base,tree),faults=faultsOf(tidy,new Map);return faults.length>0?refusal(faults):{...NO_STEPS,steps:[{...tidy,byHand:[]}],states:(await objectsAt(
prover,base)).states}}function withoutSteps({report,reliance},{policy}){if(report.verdict==="block")return refusal([`${headline(report)}.`,...unseenMovesIn(report),"It moves nothing that a protection \
would save. Name the data to keep with --keep, or declare the removal."]);let isReliant=reliance&&neededBy(reliance,policy).length>0;return{...NO_STEPS,notes:isReliant?["It is safe only if Flux has ap\
plied protections that are already in Git. Run check to see whether that is proven."]:[]}}async function outlineOf(prover,base,progress,patterns,hint){let{workspace}=prover,{reader}=workspace,whole=await prove(
prover,"2-change",progress.bare,await treeOf(reader.repository,progress.end)),{report,additions}=whole;if(report.errors.length>0)throw new GuardError(report.errors.join(" "));let idle=patterns.find(pattern=>!report.
removals.some(each=>matchesObject(pattern,each.cluster,each)));if(idle!==void 0)throw new GuardError(`--keep ${idle} matches nothing that the change removes. ${hint}`);let atTheBase=once(()=>objectsAt(
prover,base)),named=patterns.length>0?[...(await atTheBase()).targets.values()]:[],keep=toKeep(report,{patterns,additions,targetNamespaceOf:owner=>{let found=named.find(each=>each.object.kind===owner.
kind&&keyOfTarget(each)===keyInCluster(owner));return found?textAt(specOf(found.object),"targetNamespace"):""}}),isResumed=progress.landed.length>0;if(keep.size===0&&!isResumed)return withoutSteps(whole,
prover);let notes=[],attempt=await atTheBase(),proofs=isResumed?await stepsWith(prover,base,attempt.texts,progress,keep):[whole];for(let faults=proofs.flatMap(each=>faultsOf(each,keep));faults.length>
0;){let guards=proofs.flatMap(each=>toProtectIn(each.report,keep)),next=await guarded(workspace,await reader.tree(base),attempt,guards);if(next.failures.length>0)return refusal(next.failures);if(next.
attempt===attempt)return refusal(faults);attempt=next.attempt,next.others.length>0&&notes.push(`The protections also reach ${sample(uniq(next.others.map(each=>idOf(subjectFor(each)))))}.`),proofs=await stepsWith(
prover,base,attempt.texts,progress,keep),faults=proofs.flatMap(each=>faultsOf(each,keep))}let kept=lostIn(report,keep),left=kept.filter(each=>keep.get(keyInCluster(each))!=="adopted"),successors=await successorsOf(
left,additions,async()=>[...(await objectsAt(prover,whole.commit)).targets.values()]);return{steps:proofs.map(each=>({...each,byHand:choresIn(each.report,keep,successors)})),states:attempt.states,kept,
failures:[],notes:uniq([...successorNotes(left,successors),...notes])}}var STEPS=["1-protect","2-change","3-tidy"],WORDS={"1-protect":name=>`Protect what must outlive ${name}

Let Flux apply this before the change merges.`,"2-change":name=>`Apply ${name}

Flux must have applied the protections first.`,"3-tidy":name=>`Take off the protections for ${name}

Flux must have applied the change first.`},branchOf=(name,step)=>`${name}-${step}`;function messageFor(name,{step,written,head,after},credits){let trailers=[`Flux-Stage: ${[step,written,head,...after].
join(" ")}`,...credits];return`${WORDS[step](name)}

${trailers.join(`
`)}
`}function asStep(commit){let[,name,ids=""]=/^Flux-Stage: (\S+)((?: [0-9a-f]{40,64}){2,})$/m.exec(commit.message)??[],step=STEPS.find(each=>each===name),[written="",head="",...after]=ids.trim().split(
" ");return step&&{...commit,step,written,head,after}}async function stepOn(repository,name,step){let[tip]=await resolveCommits(repository,[`refs/heads/${branchOf(name,step)}`]);if(!tip)return;let[commit]=await log(
repository,["--first-parent","--max-count=1",`--grep=^Flux-Stage: ${step} `,tip]);return commit&&asStep(commit)}async function stepsWritten(repository,name){let last=(await Promise.all(STEPS.map(step=>stepOn(
repository,name,step)))).findLast(Boolean);return last?(await log(repository,["--no-walk=unsorted","--ignore-missing",...last.after,last.id])).flatMap(commit=>asStep(commit)??[]):[]}var FILES_TO_FOLLOW=20,MOST_LANDINGS=200;async function landingOf({repository,name,base},commit,since){let{id,step,parents:[parent=id]}=commit,files=(await repository.git.text(["diff-tree","-r","-z","\
--name-only",parent,id])).split("\0").filter(Boolean).slice(0,FILES_TO_FOLLOW),landings=await commitsTouching(repository,`${since??parent}..${base}`,files,MOST_LANDINGS),[tip=id]=await resolveCommits(
repository,[`refs/heads/${branchOf(name,step)}`]),versions=tip!==id&&await isAncestor(repository,id,tip)?[id,tip]:[id];for(let landing of landings.toReversed())for(let version of versions){let{tree,conflicts}=await pickedTree(
repository,landing.id,parent,version);if(conflicts.length===0&&tree===landing.tree)return landing.id}}var stuckNotes=files=>files.length>0?[`The protections in ${sample(files)} have been edited since \
they merged, so no step takes them off. Do that by hand at the end.`]:[];async function afterTheChange(staging,landed,tidy){let{repository,name,base,head}=staging,tidied=tidy&&await pickedTree(repository,
base,`${tidy.id}^`,tidy.id),isAmended=landed.at(-1)?.head!==head;return{landed,bare:base,end:tidied?await commitTree(repository,tidied.tree,[base]):base,hasChange:!0,notes:[...stuckNotes(tidied?.conflicts??
[]),...isAmended?[`${name} has changed since its change merged. Put the later edits on a new branch.`]:[]]}}async function beforeTheChange({repository,base,head},landed){let bare=base,stuck=[];for(let{
id}of landed.toReversed()){let{tree,conflicts}=await pickedTree(repository,bare,id,`${id}^`);bare=await commitTree(repository,tree,[bare]),stuck.push(...conflicts)}let settled=bare!==base&&(await mergeTree(
repository,bare,head)).conflicts.length>0&&await resolvedTree(repository,bare,await merge(repository,base,head)),end=settled?await commitTree(repository,settled.tree,[bare]):await merge(repository,bare,
head),hasChange=bare!==base&&await treeOf(repository,end)===await treeOf(repository,bare);return{landed,bare,end,hasChange,notes:stuckNotes(stuck)}}async function progressOf(staging){let written=await stepsWritten(
staging.repository,staging.name),[change,tidy]=[written.find(({step})=>step==="2-change"),written.find(({step})=>step==="3-tidy")],landing=change&&await landingOf(staging,change);if(!landing){let protections=written.
filter(({step})=>step==="1-protect");return beforeTheChange(staging,await filterAsync(protections,async each=>!!await landingOf(staging,each)))}return tidy&&!await landingOf(staging,tidy,landing)?afterTheChange(
staging,written.slice(0,-1),tidy):change.head===staging.head?afterTheChange(staging,written):beforeTheChange(staging,[])}async function releasedRefs({git},from,to){let edited=(await git.lines(["diff-tree","-r","--patch","--unified=0",from,to])).filter(line=>/^[-+].*\b((branch|tag|semver)["']?:|value:|refs\/)/.test(line));
return ref=>!edited.some(line=>line.includes(ref))}var followersOf=(states,files)=>uniq(states.flatMap(({root,owners})=>[...owners.values()].flatMap(owner=>owner.job.trailing&&readsAny(owner,files)?`${root.
cluster}, where ${owner.job.trailing}`:[])));var CREDIT=/^(Signed-off-by|Co-authored-by): [^:<>]+ <[^:<>\s]+>$/i;async function creditsOf({repository,base,head}){let flags=["-z","--reverse","--no-merges","--no-show-signature","--format=%an%n%ae%\
n%(trailers:only,unfold)"],commits=(await repository.git.text(["log",...flags,head,`^${base}`])).split("\0").filter(Boolean).map(entry=>{let[name="",email="",...trailers]=entry.split(`
`);return{name,email,trailers}}),[author]=commits,lines=commits.flatMap(({name,email,trailers})=>email===author?.email?trailers:[`Co-authored-by: ${name} <${email}>`,...trailers]);return{author,trailers:uniq(
lines.filter(line=>CREDIT.test(line)))}}function isOurs(commit,all){let{tree,parents,message}=commit;return asStep(commit)?.written===tree?!0:all.some(each=>each.id===parents[0]&&each.tree===tree)&&appliedIn(message).length>0&&!readMarker(message)}
async function moveOf({repository,base,name},step,to){let branch=branchOf(name,step),[from]=await resolveCommits(repository,[`refs/heads/${branch}`]);if(!from)return to?[{branch,to}]:[];let commits=await commitsBetween(
repository,base,from);if(!commits.every(each=>isOurs(each,commits)))throw new GuardError(`Nothing was written, as ${branch} exists and holds commits that stage did not make. Rename or delete it, and r\
un this again.`);if(await repository.git.text(["for-each-ref","--format=%(worktreepath)",`refs/heads/${branch}`]))throw new GuardError(`Nothing was written, as ${branch} is checked out. Switch to ${name}\
, and run this again.`);return[{branch,from,to}]}async function commitSteps(staging,landed,steps,write){let{repository,name,base}=staging,{author,trailers}=await creditsOf(staging),head=landed.find(({
step})=>step==="2-change")?.head??staging.head,commits=[],moves=[];for(let{step,tree}of steps){let parent=commits.at(-1)??base,after=[...landed.map(({id})=>id),...commits],message=messageFor(name,{step,
written:tree,head,after},trailers),old=await stepOn(repository,name,step),isSame=old?.parents[0]===parent&&old.tree===tree&&old.message===message,commit=isSame?old.id:await commitOf(repository,{parent,
tree,message,author},write);commits.push(commit),write&&!isSame&&moves.push(...await moveOf(staging,step,commit))}return write&&steps.at(-1)?.step==="2-change"&&moves.push(...await moveOf(staging,"3-t\
idy")),await moveBranches(repository,base,moves),commits}var UNCOMMITTED="Edits that are not committed are left out. If they belong to the change, commit them first.",SPELLING="Write Kind/namespace/name, as check lists it.";async function nameOf(repository,revision,head){
let name=revision==="HEAD"&&await repository.git.text(["branch","--show-current"])||await branchNamed(repository,revision);if(!name||name.startsWith("-"))return head.slice(0,8);let step=STEPS.find(each=>name.
endsWith(`-${each}`)),own=step&&name.slice(0,-step.length-1);if(own&&await stepOn(repository,own,step))throw new GuardError(`${name} is a step that stage wrote. Switch to ${own}, and run this again.`);
return name}async function hasUncommittedEdits(repository,head){let[checkedOut]=await resolveCommits(repository,["HEAD"]);return checkedOut===head&&(await repository.git.lines(["status","--porcelain"])).
length>0}async function staged(options,request){let repository=await openRepository(options.directory),revision=request.head??"HEAD",{base,head,branch}=await resolveRevisions(repository,{...request,head:revision}),
name=await nameOf(repository,revision,head),staging={repository,name,base,head},[progress,isDirty]=await Promise.all([progressOf(staging),hasUncommittedEdits(repository,head)]),{landed,bare,end,hasChange}=progress,
reader=new TreeReader(repository),[tree,last]=await Promise.all([reader.tree(base),reader.tree(end)]);if(isDirty&&landed.length===0&&changedPaths(tree,last).length===0)throw new GuardError("The change\
 is not committed, and stage reads only commits. Commit it on a branch, and run this again.");let loaded=await(options.config?policyAt(tree,options.config):loadPolicy(tree,last)),{policy}=loaded,isReleasedTo=await releasedRefs(
repository,bare,end),prover={workspace:await workspaceFor(options,reader,withRealPlaces(loaded,options,[tree,last]),{branch,isReleasedTo}),policy},outline=hasChange?await outlineOfTidying(prover,base,
progress):await outlineOf(prover,base,progress,request.keep??[],isDirty?UNCOMMITTED:SPELLING),followers=followersOf(outline.states,new Set(outline.steps.flatMap(({files})=>files))),route=await routeOf(
staging,options,request,followers),confirmations=await Promise.all(outline.steps.map(({reliance,report})=>confirmationFor(reliance?neededBy(reliance,policy):[],report.clusters.length>1,route))),commits=await commitSteps(
staging,landed,outline.steps,request.write===!0),steps=outline.steps.map(({step,files,report,byHand},index)=>{let described={branch:branchOf(name,step),commit:commits[index],files,verdict:report.verdict,
headline:headline(report),...confirmations[index],declareCommand:report.declareCommand,byHand};return{...described,instructions:instructionsFor(described,index===commits.length-1,route)}});return{schemaVersion:1,
verdict:outline.failures.length>0?"block":"pass",steps,merged:uniqBy(landed,({step})=>step).map(({step})=>branchOf(name,step)),kept:uniqBy(outline.kept,keyInCluster).map(each=>({...refOf(each),cluster:each.
cluster})),failures:outline.failures,written:request.write===!0&&steps.length>0,notes:[...isDirty?[UNCOMMITTED]:[],...progress.notes,...outline.notes]}}var stage=async(...given)=>withoutSecrets(await staged(
...given));export{stage};
