import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ALLOW,ApiServer,ConflictError,isAllowed,pinOf,positionOf,requireOwnPin,revisionIn,send,servedBy,unpinnedSpecOf,writePosition}from"./chunk-RUG34ZRR.js";import{pRetry}from"./chunk-NR6XSUZ3.js";
import{headline}from"./chunk-4GP62DSA.js";import"./chunk-RQCGO4JG.js";import"./chunk-SOXI363C.js";import{EXIT_CODES,consentTo,errorReport,judge,removalKey,subjectOf}from"./chunk-SVD26LXI.js";
import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import{LiveBase,asErrorPlan,inventoryOf,loadPolicy,planFromGit,planningFor,policyAt,workspaceFor}from"./chunk-YMTMMZYI.js";
import{NO_PROMPTS,dataOf,describeRef,filesInArchive,findRemoteRef,gitRefOf,keepSecret,log,newestIn,quote,run,withoutSecrets}from"./chunk-I6J3KJBH.js";import{EMPTY_PLAN,joinPlans,needs}from"./chunk-3KFY5CCT.js";
import{GENERATOR_GROUP,Git,HELM_GROUP,KUSTOMIZE_GROUP,LIMITS,OPERATOR_GROUP,SOURCE_GROUP,TreeReader,addressOf,annotationOf,clusterAt,directoriesIn,idOf,inSession,isKustomization,isOwner,isResourceSet,
isSuspended,keyOf,labelOf,mebibytes,peekDocuments,referenceFrom,resolveCommits,resolvePath,scratchDirectory,session,sourceRefOf,specOf}from"./chunk-JUMHWGTV.js";import{at,clip,difference,digest,
fieldsAt,listAt,mapValues,once,oneLine,pickBy,range,sample,shellQuote,textAt,textsAt}from"./chunk-JRW55SH3.js";import{GuardError,ignoreGuardError,messageOf}from"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";import{setTimeout as sleep}from"node:timers/promises";var CONTROLLER="flux-prune-guard",REASON="RemovalHeld";function holdMessage(source,revision,report){let why=report.errors[0]??report.findings.find(({level,declared})=>level==="block"&&!declared)?.message,
command=`kubectl -n ${source.namespace} annotate --overwrite ${source.kind.toLowerCase()}/${source.name} ${ALLOW}=${revision}`;return`${revision} is held. ${clip(oneLine(`${headline(report)}. ${why}`),
600)} To let it through: ${command}`}async function announce(api,source,revision,message,address){let{kind,namespace,name,body}=source,involvedObject={apiVersion:body.apiVersion,kind,namespace,name,uid:at(
body,"metadata","uid")},timestamp=new Date().toISOString().replace(/\.\d+/,""),metadata={name:`${name.slice(0,200)}.held-${digest(involvedObject.uid,revision).slice(0,16)}`,namespace};try{let times={firstTimestamp:timestamp,
lastTimestamp:timestamp,count:1};await api.create({apiVersion:"v1",kind:"Event",metadata,involvedObject,type:"Warning",reason:REASON,message,source:{component:CONTROLLER},...times})}catch(error){if(error instanceof
ConflictError)return;throw error}if(!address)return;let event={involvedObject,severity:"error",timestamp,message,reason:REASON,metadata:{[`${SOURCE_GROUP}/revision`]:revision},reportingController:CONTROLLER};
await pRetry(async()=>{let{status}=await send(new URL(address),{method:"POST",headers:{"content-type":"application/json"}},10,JSON.stringify(event));if(status>=300&&status!==429)throw new GuardError(`\
notification-controller answered ${status}.`)},{retries:2})}var MOST_STOPS=30,passes=({verdict})=>verdict==="pass"||verdict==="declared",goingIn=({removals})=>removals.filter(({counted})=>counted).map(removalKey);async function decide(count,judge2){let tip=count-
1,{report}=await judge2.fromPin(tip),isClear=passes(report)||judge2.isAllowed(tip);if(isClear&&report.counts.total===0)return{index:tip,state:"following",report};let earlier=range(tip-1,-1,-1).filter(
index=>index<3||index>=tip-MOST_STOPS||judge2.isAllowed(index));for(let index of earlier){let stop=await judge2.fromPin(index),isOnTheWay=report.verdict==="error"||difference(goingIn(stop.report),goingIn(
report)).length===0;if(!(passes(stop.report)&&isOnTheWay||!isClear&&judge2.isAllowed(index))||isClear&&!(stop.protects&&goingIn(stop.report).length<goingIn(report).length))continue;let goesOn=isClear||
passes(await judge2.onItsOwn(index+1));return{index,state:goesOn?"stepping":"held",report}}return isClear?{index:tip,state:"following",report}:{index:-1,state:"held",report}}import{writeFileSync}from"node:fs";import{join as join2}from"node:path";import{existsSync}from"node:fs";import{join}from"node:path";var LostPinError=class extends GuardError{};function refuseUnsupported(source){let spec=specOf(source),feature=[[(spec.provider??"generic")!=="generic",`provider: ${String(spec.provider)}`],[spec.serviceAccountName,
"serviceAccountName"],[spec.proxySecretRef,"proxySecretRef"],[textAt(spec,"verify","mode").includes("Tag"),"verification of tags, which a pinned commit has none of"]].find(([present])=>present);if(feature)
throw new GuardError(`${idOf(source)} has ${feature[1]}, which the gate does not support. Give it a secretRef, or leave it ungated.`)}async function bareRepositoryIn(directory){let git=new Git(directory,
{GIT_DIR:directory});return existsSync(join(directory,"HEAD"))||await git.text(["init","--bare"]),{git,urls:[],shallow:!1}}function environmentFor({source},url,secret){let refuse=what=>{throw new GuardError(`The Secret of ${idOf(source)} ${what}. The gate takes a username and password, a bearerToken, or an identity with k\
nown_hosts.`)};secret.githubAppID&&refuse("is a GitHub App's");let directory=scratchDirectory("login"),fileOf=content=>{let file=join2(directory,digest(content));return content&&writeFileSync(file,`${content.
trimEnd()}
`,{mode:384}),content&&file};if(url.protocol==="ssh:")return(!secret.identity||!secret.known_hosts)&&refuse("lacks identity or known_hosts"),secret.password&&refuse("has a key with a password"),{GIT_SSH_COMMAND:[
"ssh -F /dev/null",...["BatchMode=yes","IdentitiesOnly=yes","StrictHostKeyChecking=yes",`UserKnownHostsFile=${fileOf(secret.known_hosts)}`,`IdentityFile=${fileOf(secret.identity)}`].map(each=>`-o ${shellQuote(
each)}`)].join(" ")};let{bearerToken,username=decodeURIComponent(url.username),password=decodeURIComponent(url.password)}=secret,basic=Buffer.from(`${username}:${password}`).toString("base64"),authorization=bearerToken?
`Bearer ${bearerToken.trim()}`:(username||password)&&`Basic ${basic}`,files={GIT_SSL_CAINFO:secret["ca.crt"]??secret.caFile,GIT_SSL_CERT:secret["tls.crt"],GIT_SSL_KEY:secret["tls.key"]},header={GIT_CONFIG_COUNT:"\
1",GIT_CONFIG_KEY_0:`http.${url.origin}/.extraheader`,GIT_CONFIG_VALUE_0:`Authorization: ${authorization}`};return{...pickBy(mapValues(files,fileOf),Boolean),...authorization?header:{}}}async function gitUpstream(access){
let{source,directory,seconds}=access,spec=unpinnedSpecOf(source),url=URL.parse(textAt(spec,"url"));if(!url||!["http:","https:","ssh:"].includes(url.protocol))throw new GuardError(`The URL of ${idOf(source)}\
 is not http, https or ssh.`);let env={...NO_PROMPTS,GIT_ALLOW_PROTOCOL:"http:https:ssh",...environmentFor(access,url,await access.secretAt("secretRef"))};url.password="",url.protocol!=="ssh:"&&(url.username=
"");let repository=await bareRepositoryIn(directory),git=async(command,...refs)=>{let label=`git ${command[0]} of ${idOf(source)}`,{exitCode,stdout,stderr}=await run("git",["--git-dir=.",...command,"-\
-",url.href,...refs],{label,seconds,cwd:directory,env});if(exitCode!==0)throw new GuardError(`${label} failed: ${quote(stderr,300)}`);return stdout},ref=gitRefOf(spec),find=once(async()=>{let found=await findRemoteRef(
ref,patterns=>git(["ls-remote"],...patterns));if(!found)throw new GuardError(`The repository of ${idOf(source)} has no ${describeRef(ref)}.`);return found}),has=async commit=>(await resolveCommits(repository,
[commit]))[0]!==void 0;return{tip:async()=>(await find()).commit,async between(pin,tip){let fetch=["fetch","--no-tags","--no-write-fetch-head"];if(await has(tip)||await git(fetch,`+${(await find()).name}\
:refs/gate/tip`),await has(pin)||await git(fetch,pin).catch(ignoreGuardError),!await has(tip))throw new ConflictError(`The branch of ${idOf(source)} was rewritten meanwhile, so it is left for the next\
 pass.`);if(!await has(pin))throw new LostPinError(`The pinned commit ${pin} is no longer on the server, so there is nothing to compare with.`);await repository.git.text(["update-ref","refs/gate/pin",
pin]);let line=ref.type==="branch"?(await log(repository,["--first-parent",tip,`^${pin}`])).reverse():[],commits=line[0]?.parents[0]===pin?line.map(({id})=>id):[tip];return{repository,base:pin,stops:commits.
map(commit=>({revision:commit,commit}))}}}}import{setFlagsFromString}from"node:v8";import{runInNewContext}from"node:vm";function collectGarbage(){setFlagsFromString("--expose-gc"),runInNewContext("gc")({type:"major",execution:"sync",flavor:"la\
st-resort"})}import{createHash}from"node:crypto";import{rootCertificates}from"node:tls";var MANIFESTS=["application/vnd.oci.image.manifest.v1+json","application/vnd.docker.distribution.manifest.v2+json"].join(", "),digestOf=bytes=>`sha256:${createHash("sha256").update(bytes).digest("hex")}`;
function loginFor(host,secret){let[auths]=peekDocuments(secret[".dockerconfigjson"]??"","the Secret").map(config=>fieldsAt(config,"auths")),hostOf=key=>key.replace(/^https?:\/\/|\/.*/g,"").replace(/^(index|registry-1)\.docker/,
"docker"),[,entry]=Object.entries(auths??{}).find(([key])=>hostOf(key)===hostOf(host))??[],login=textAt(entry,"auth")||Buffer.from(`${textAt(entry,"username")}:${textAt(entry,"password")}`).toString("\
base64");return entry?`Basic ${login}`:void 0}async function registryOf({source,seconds,secretAt}){let spec=specOf(source),[,host="",name]=/^oci:\/\/([^/]+)\/(.+?)\/?$/.exec(textAt(spec,"url"))??[];if(!name)
throw new GuardError(`The URL of ${idOf(source)} is not oci://HOST/NAME.`);let base=`${spec.insecure===!0?"http":"https"}://${host.replace(/^docker\.io$/,"registry-1.docker.io")}/v2/${name}/`,login=loginFor(
host,await secretAt("secretRef")),certificates=await secretAt("certSecretRef"),ca=certificates["ca.crt"]??certificates.caFile,tls={ca:ca&&[...rootCertificates,ca],cert:certificates["tls.crt"],key:certificates["\
tls.key"]},get=(url,authorization2)=>send(url,{...tls,headers:{accept:MANIFESTS,...authorization2?{authorization:authorization2}:{}}},seconds);async function answerTo(challenge){let{realm,...query}=Object.
fromEntries([...challenge.matchAll(/(realm|service|scope)="([^"]*)"/g)].map(([,key,value])=>[key,value]));if(!/^bearer/i.test(challenge))return login;let{status,body}=await get(new URL(`${realm}?${new URLSearchParams(
query)}`),login),answer=status===200?JSON.parse(body.toString()):{};return`Bearer ${textAt(answer,"token")||textAt(answer,"access_token")}`}let authorization;return async path=>{let url=new URL(path,base);
if(url.origin!==new URL(base).origin)throw new GuardError(`The registry of ${idOf(source)} points at another host.`);let reply=await get(url,authorization);reply.status===401&&(authorization=await answerTo(
String(reply.headers["www-authenticate"])),reply=await get(url,authorization));for(let hops=0;reply.headers.location&&hops<5;hops++)url=new URL(String(reply.headers.location),url),reply=await get(url,
url.origin===new URL(base).origin?authorization:void 0);if(reply.status===200||reply.status===404)return reply.status===200?reply:void 0;throw new GuardError(`The registry of ${idOf(source)} answered ${reply.
status}. Check its secretRef.`)}}async function newestTag(registry,ref){let tags=[];for(let path="tags/list";path&&tags.length<1e5;){let reply=await registry(path);tags.push(...textsAt(JSON.parse(reply?.body.toString()??"{}"),"tags")),
path=/<([^>]+)>/.exec(String(reply?.headers.link))?.[1]}let filter=new RegExp(textAt(ref,"semverFilter"));return newestIn(tags.filter(tag=>filter.test(tag)),textAt(ref,"semver"))}async function commitArtifact(registry,spec,repository,revision,parent){
let checked=async(path,wanted)=>{let reply=await registry(`${path}/${wanted}`);if(reply&&digestOf(reply.body)!==wanted)throw new GuardError(`The registry gave other content for ${wanted}.`);return reply?.
body},manifest=JSON.parse((await checked("manifests",revision))?.toString()??"{}"),type=textAt(spec,"layerSelector","mediaType"),layer=listAt(manifest,"layers").find(each=>!type||textAt(each,"mediaTyp\
e")===type),archive=layer?await checked("blobs",textAt(layer,"digest")):void 0;if(!archive)return;let files=await filesInArchive(archive,LIMITS.sourceBytes).catch(()=>{throw new GuardError(`${revision}\
 is not a gzip archive of at most ${mebibytes(LIMITS.sourceBytes)}.`)}),data=bytes=>[Buffer.from(`data ${bytes.length}
`),bytes,Buffer.from(`
`)],quoted=path=>`"${path.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`,stream=[Buffer.from(`commit refs/heads/artifact
committer flux-prune-guard <flux-prune-guard@localhost> 0 +0000
`),...data(Buffer.from(`${revision}

${Object.values(fieldsAt(manifest,"annotations")).join(`
`)}`)),Buffer.from(parent?`from ${parent}
deleteall
`:""),...[...files].filter(([path])=>!/(^|\/)\.git\//i.test(path)).flatMap(([path,bytes])=>[Buffer.from(`M 100644 inline ${quoted(path)}
`),...data(bytes)])];return await repository.git.text(["fast-import","--force"],{input:Buffer.concat(stream)}),repository.git.text(["rev-parse","refs/heads/artifact"])}async function ociUpstream(access){
let{source}=access,spec=unpinnedSpecOf(source),ref=fieldsAt(spec,"ref"),registry=await registryOf(access);return{async tip(){let tag=ref.semver?await newestTag(registry,ref):textAt(ref,"tag")||"latest",
reply=tag?await registry(`manifests/${tag}`):void 0;if(!reply)throw new GuardError(`The registry of ${idOf(source)} has no tag ${tag??textAt(ref,"semver")}.`);return digestOf(reply.body)},async between(pin,tip){
let repository=await bareRepositoryIn(scratchDirectory("artifacts")),base=await commitArtifact(registry,spec,repository,pin);if(!base)throw new LostPinError(`The pinned artifact ${pin} is no longer in\
 the registry, so there is nothing to compare with.`);let commit=await commitArtifact(registry,spec,repository,tip,base);if(!commit)throw new GuardError(`${tip} has no layer that ${idOf(source)} selec\
ts.`);return{repository,base,stops:[{revision:tip,commit}]}}}}var nameIn=(holder,reference)=>idOf(referenceFrom(holder,reference,SOURCE_GROUP));async function readersOf(api,source){let[kustomizations,releases,sets,generators,repositories,controller]=await Promise.
all([api.list(KUSTOMIZE_GROUP,"Kustomization"),api.list(HELM_GROUP,"HelmRelease"),api.list(OPERATOR_GROUP,"ResourceSet"),api.list(GENERATOR_GROUP,"ArtifactGenerator"),api.list(SOURCE_GROUP,"GitReposit\
ory",source.namespace),api.read({group:"apps",kind:"Deployment",namespace:"flux-system",name:"kustomize-controller"})]),feeding=generators.filter(each=>listAt(specOf(each),"sources").some(entry=>nameIn(
each,entry)===idOf(source))),including=repositories.filter(each=>source.kind==="GitRepository"&&needs(each,source)),served=new Set([source,...including].map(idOf)),reads=owner=>{let spec=specOf(owner),
ref=referenceFrom(owner,spec.sourceRef??spec.chartRef??at(spec,"chart","spec","sourceRef"),SOURCE_GROUP);return served.has(idOf(ref))||ref.kind==="ExternalArtifact"&&feeding.some(({namespace})=>namespace===
ref.namespace)},owners=[...kustomizations,...releases].filter(reads),parents=new Map([...kustomizations,...sets].flatMap(owner=>(specOf(owner).kubeConfig?[]:inventoryOf(owner)??[]).filter(entry=>isOwner(
entry)&&keyOf(entry)!==keyOf(owner)).map(entry=>[keyOf(entry),owner]))),isBelowAnother=owner=>{let line=new Set([owner]);for(let each of line){let parent=parents.get(keyOf(each));parent&&(isResourceSet(
parent)||reads(parent))&&line.add(parent)}let top=[...line].findLast(reads),isCycle=line.has(parents.get(keyOf(top)))&&parents.get(keyOf(top))===owner;return top!==owner&&!isCycle},live=new Map([source,
...feeding,...including].map(object=>[addressOf("",object),object]));return{roots:owners.filter(owner=>!isBelowAnother(owner)).map(object=>({cluster:isKustomization(object)?clusterAt(textAt(specOf(object),
"path")):idOf(object),object,source,live})),owners,releases,fluxVersion:/^v(2\.\d+\.\d+)/.exec(controller?labelOf(controller,"app.kubernetes.io/version"):"")?.[1]}}var progressOf=({owners,releases})=>digest(
[...owners,...releases].map(({body})=>[at(body,"metadata","generation"),at(body,"status","observedGeneration"),at(body,"status","lastAppliedRevision"),at(body,"status","inventory")]));function laggingBehind({
owners,releases},source){let readiness=({body})=>textAt(listAt(body,"status","conditions").find(each=>textAt(each,"type")==="Ready"),"status"),isAt=(owner,field)=>revisionIn(textAt(owner.body,"status",
field))===pinOf(source),isCurrent=owner=>readiness(owner)==="False"||readiness(owner)!=="Unknown"&&at(owner.body,"status","observedGeneration")===at(owner.body,"metadata","generation");return[...owners.
filter(owner=>isKustomization(owner)&&idOf(sourceRefOf(owner))===idOf(source)).filter(owner=>!isAt(owner,"lastAppliedRevision")&&!(isAt(owner,"lastAttemptedRevision")&&readiness(owner)==="False")),...releases.
filter(release=>release.body.status!==void 0&&readiness(release)!==""&&!isCurrent(release))].filter(owner=>!isSuspended(owner))}async function refuseAutomation(api,source){let found=(await api.list("i\
mage.toolkit.fluxcd.io","ImageUpdateAutomation")).find(each=>nameIn(each,{kind:"GitRepository",...fieldsAt(specOf(each),"sourceRef")})===idOf(source)&&!at(specOf(each),"git","checkout","ref"));if(found)
throw new GuardError(`${idOf(found)} would check out the pinned commit in place of the branch. Give it spec.git.checkout.ref first.`)}import{createServer}from"node:http";var Status=class{#sources=new Map;#lastPass=Date.now();record({source,state,tip}){let old=this.#sources.get(source)??{held:0,failing:0,holds:0,succeeded:0},held=+(state==="held"),holds=old.holds+Number(
held&&(!old.held||old.tip!==tip));this.#sources.set(source,state==="failing"?{...old,failing:1}:{held,failing:0,holds,succeeded:Math.floor(Date.now()/1e3),tip}),this.#lastPass=Date.now()}#metrics(){return[
["held","held","gauge","1 while a revision is held."],["failing","failing","gauge","1 while the source cannot be judged, so that nothing new arrives."],["holds","holds_total","counter","Revisions held\
 since the gate started."],["succeeded","last_pass_timestamp_seconds","gauge","When a pass last succeeded."]].flatMap(([key,name,type,help])=>[`# HELP flux_prune_guard_${name} ${help}
# TYPE flux_prune_guard_${name} ${type}
`,...[...this.#sources].map(([source,values])=>`flux_prune_guard_${name}{source="${source}"} ${values[key]}
`)]).join("")}serve(address,stallSeconds){let server=createServer(({url},response)=>{let healthy={"/metrics":!0,"/healthz":Date.now()-this.#lastPass<stallSeconds*1e3,"/readyz":this.#sources.size>0}[url??
""];response.writeHead(healthy===void 0?404:healthy?200:503,{"content-type":"text/plain; version=0.0.4"}),response.end(url==="/metrics"?this.#metrics():"")});return new Promise((resolve,reject)=>{server.
on("error",error=>reject(new GuardError(`The gate cannot listen on ${address.host}: ${error.message}`))),server.listen(Number(address.port||80),address.hostname,()=>resolve(server))})}};async function judgeFor(options,api,source,readers,stretch){let{repository,base,stops}=stretch,reader=new TreeReader(repository),commitAt=index=>stops[index]?.commit??base,pinned=await reader.tree(base),
loaded=await loadPolicy(pinned,{...pinned,files:new Map}),inside=pickBy(loaded.policy.sources??{},path=>directoriesIn(pinned).has(resolvePath("",path)??"\0")),policy={fluxVersion:readers.fluxVersion,...loaded.
policy,...options.limits,sources:{...inside,[idOf(source)]:"."}},workspace=await workspaceFor(options,reader,{...loaded,policy});async function judged(from,to,live2){let planning={...planningFor(options,
workspace,live2),roots:readers.roots},planTo=commit=>planFromGit(planning,from,commit).catch(asErrorPlan),planner={plan:()=>reader.tree(to).then(tree=>policyAt(tree,void 0)).then(()=>planTo(to),asErrorPlan),
async planAt(start,commit){let[seen,earlier]=await Promise.all([planTo(commit),start===from?EMPTY_PLAN:planTo(start)]),known=new Set(earlier.removals.map(removalKey));return{...seen,removals:seen.removals.
filter(removal=>!known.has(removalKey(removal)))}}},plan=joinPlans(await planner.plan(),{concerns:loaded.concerns}),consent=await consentTo(plan,policy,planner,subjectOf(repository,{base:from,head:to,
merged:to}));return{report:withoutSecrets(judge(plan,policy,consent),session().secrets),protects:plan.protections.length>0}}let live=new LiveBase(api,!0);return{fromPin:index=>judged(base,commitAt(index),
live),onItsOwn:async index=>(await judged(commitAt(index-1),commitAt(index))).report,isAllowed:index=>isAllowed(source,stops[index]?.revision??"")}}var UPSTREAMS={GitRepository:gitUpstream,OCIRepository:ociUpstream},PATIENCE_SECONDS=600,API_SECONDS=30,Gate=class{#options;#settings;#api;#ref;#directory=scratchDirectory("upstream");#standing;constructor(options,settings,api,ref){
this.#options=options,this.#settings=settings,this.#api=api,this.#ref=ref}pass(){let failure=error=>({source:idOf(this.#ref),state:"failing",message:quote(messageOf(error),2e3)});return inSession({},()=>(this.#settings.
release?this.#release():this.#pass()).catch(failure))}async#source(){let source=await this.#api.read(this.#ref);if(!source)throw new GuardError(`${idOf(this.#ref)} is not in the cluster.`);return source}async#release(){
return await writePosition(this.#api,await this.#source(),{}),{source:idOf(this.#ref),state:"released",message:"The gate's pin and annotations are gone, so Flux follows the source again."}}async#upstreamOf(source){
let secretAt=async field=>{let ref={group:"",kind:"Secret",namespace:source.namespace,name:textAt(specOf(source),field,"name")},secret=ref.name?await this.#api.read(ref):void 0;if(ref.name&&!secret)throw new GuardError(
`${idOf(ref)}, which ${idOf(source)} names, is not in the cluster.`);let data=secret?dataOf(secret):{};return keepSecret(Object.entries(data).flatMap(([key,value])=>key==="username"?[]:value)),data},open=UPSTREAMS[source.
kind];return open({source,directory:this.#directory,seconds:this.#options.seconds,secretAt})}async#pass(){let source=await this.#source();requireOwnPin(source),refuseUnsupported(source);let upstream=await this.#upstreamOf(
source),tip=await upstream.tip();if(!pinOf(source)){if(await refuseAutomation(this.#api,source),!servedBy(source))throw new GuardError(`${idOf(source)} serves no revision yet, so there is none to pin.`);
await writePosition(this.#api,source,{pin:servedBy(source)}),source=await this.#source()}let pin=pinOf(source);if(tip===pin)return this.#settle(source,{pin},{state:"following",message:`The source is a\
t ${pin}.`,tip});let readers=await readersOf(this.#api,source),position=positionOf(source),lagging=Date.now()-Date.parse(position.stepping??"")<PATIENCE_SECONDS*1e3?laggingBehind(readers,source):[];if(lagging.
length>0)return this.#settle(source,position,{state:"stepping",message:`Waiting for ${sample(lagging.map(idOf))} to apply ${pin}.`,tip});let key=digest(pin,tip,specOf(source),annotationOf(source,ALLOW),
progressOf(readers));if(this.#standing?.key===key&&Date.now()<this.#standing.until&&position.held)return this.#standing.result;let result=await this.#move(source,tip,upstream,readers);return this.#standing=
result.state==="held"?{key,until:Date.now()+PATIENCE_SECONDS*1e3,result}:void 0,result}async#decide(source,tip,upstream,readers){let old=pinOf(source);try{let stretch=await upstream.between(old,tip),decision=await decide(
stretch.stops.length,await judgeFor(this.#options,this.#api,source,readers,stretch));return{...decision,pin:stretch.stops[decision.index]?.revision??old}}catch(error){if(!(error instanceof LostPinError))
throw error;let allowed=isAllowed(source,tip);return{index:-1,state:allowed?"following":"held",pin:allowed?tip:old,report:errorReport(error.message)}}}async#move(source,tip,upstream,readers){let{state,
pin,report:judged}=await this.#decide(source,tip,upstream,readers),report=state==="following"&&EXIT_CODES[judged.verdict]>0?{...judged,verdict:"declared",notes:[...judged.notes,`The annotation ${ALLOW}\
 lets ${tip} through.`],nextSteps:[]}:judged;if(state!=="held"){let stepping=state==="stepping"?new Date().toISOString():void 0;return this.#settle(source,{pin,stepping},{state,message:`The pin moves \
to ${pin}${stepping?", and goes on once Flux has applied that":""}.`,tip,report})}let held=holdMessage(source,tip,report),trouble=!positionOf(source).held?.startsWith(tip)?await announce(this.#api,source,
tip,held,this.#settings.eventsAddress).catch(messageOf):void 0;return this.#settle(source,{pin,held},{state,message:trouble?`${held} It could not be announced: ${trouble}`:held,tip,report})}async#settle(source,position,result){
return JSON.stringify(positionOf(source))!==JSON.stringify(position)&&await writePosition(this.#api,source,position),{source:idOf(source),pin:position.pin,...result}}};function gatesFor(options,settings){
let api=new ApiServer(options.context,Math.min(options.seconds,API_SECONDS));return settings.sources.map(ref=>new Gate(options,settings,api,ref))}var gateOnce=(options,settings)=>Promise.all(gatesFor(
options,settings).map(gate=>gate.pass()));async function gateForever(options,settings,tell){let gates=gatesFor(options,settings),status=new Status;return settings.listen&&await status.serve(settings.listen,
3*settings.seconds+3600),Promise.race(gates.map(async gate=>{for(let last="";;){let due=sleep(settings.seconds*1e3),result=await gate.pass();status.record(result),result.message!==last&&tell(result),result.
message!==last&&collectGarbage(),last=result.message,await due}}))}export{gateForever,gateOnce};
