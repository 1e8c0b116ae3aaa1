import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{branchOf}from"./shared-forges-forge.js";import{Git,GitError,GuardError,LIMITS,MachineError,cached,ignoreGuardError,normalizeUrl,once,openRepository,pLimit,pRetry,requireGit,resolveCommits,scratchDirectory,
writeFiles}from"./shared-doors-cli-check.js";import{existsSync}from"node:fs";var RETRIES={retries:2,minTimeout:1e3,factor:4},NOT_THERE=/couldn't find remote ref|not our ref|unadvertised object|no such remote ref/,REFUSED=/Authentication failed|could not read Username|error: 40[134]|not found|does not appear to be a git/,
FULL_ID=/^([0-9a-f]{40}|[0-9a-f]{64})$/,LazyRemote=class{#git;#url;#ifRefused;#partial;#quietSeconds;#oneAtATime=pLimit(1);#revisions=new Map;#refspecs=[];#shallow;constructor(git,{url,quietSeconds,ifRefused="\
Check the login."},partial){this.#ifRefused=ifRefused,this.#quietSeconds=quietSeconds,this.#git=git,this.#url=url.replace(/\/\/[^/@]*@/,"//"),this.#partial=this.#shallow=partial}async#fetch(flags,wanted){
let quiet=["--no-tags","--no-write-fetch-head","--no-auto-gc","--recurse-submodules=no","--progress"],filter=this.#partial?["--filter=blob:none"]:[],args=[...flags,...quiet,...filter,"--stdin","origin"],
fetch=()=>this.#git.transfer(args,`${wanted.join(`
`)}
`,this.#quietSeconds);try{return await pRetry(fetch,{...RETRIES,shouldRetry:({error})=>error instanceof GitError&&![NOT_THERE,REFUSED].some(final=>final.test(error.message))}),!0}catch(error){if(error instanceof
MachineError)throw new MachineError(`${this.#url} cannot be fetched. ${error.message}`);if(!(error instanceof GitError))throw error;if(NOT_THERE.test(error.message))return!1;let advice=REFUSED.test(error.
message)?this.#ifRefused:"Run the job again.";throw new MachineError(`${this.#url} cannot be fetched. ${advice} ${error.message}`)}}history=once(()=>this.#oneAtATime(async()=>{if(this.#shallow&&await this.#git.
text(["rev-parse","--is-shallow-repository"])==="true"&&!await this.#fetch(["fetch","--unshallow"],this.#refspecs))throw new GuardError(`${this.#url} changed while it was being fetched. Run the job ag\
ain.`);this.#shallow=!1}));async#has(name){return this.#partial||!FULL_ID.test(name)?!1:(await resolveCommits({git:this.#git},[name]))[0]!==void 0}revision(name){return!name.startsWith("refs/")&&!FULL_ID.
test(name)?this.history():cached(this.#revisions,name,()=>this.#oneAtATime(async()=>{if(await this.#has(name))return;let refspec=`+${name}:${FULL_ID.test(name)?`refs/fetched/${name}`:name}`;await this.#fetch(
["fetch",...this.#shallow?["--depth=2"]:[]],[refspec])&&this.#refspecs.push(refspec)}))}async commits(ids){let refspecs=[...new Set(ids)].map(id=>`+${id}:refs/fetched/${id}`);if(!await this.#oneAtATime(
()=>this.#fetch(["fetch"],refspecs)))for(let id of ids)await this.revision(id)}async blobs(commit,ids){this.#partial&&await this.#oneAtATime(async()=>{let listed=commit&&new Set(await this.#git.lines(
["rev-list","--objects","--missing=print",`${commit}^{tree}`])),missing=ids.filter(id=>!listed||listed.has(`?${id}`));missing.length>0&&await this.#fetch(["-c","fetch.negotiationAlgorithm=noop","fetch"],
missing)})}};async function borrow(git,{git:checkout}){let objects=await new Git(checkout.directory).text(["rev-parse","--path-format=absolute","--git-path","objects"]);writeFiles(git.directory,[["obj\
ects/info/alternates",`${objects}
`]])}async function privateClone(origin,complete){let{url,config,sha256}=origin,settings=[["remote.origin.url",url],["safe.bareRepository","all"],["fetch.unpackLimit","1"],...config],env=Object.fromEntries(
[["GIT_CONFIG_COUNT",String(settings.length)],...settings.flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],[`GIT_CONFIG_VALUE_${index}`,value]])]);await requireGit();let git=new Git(scratchDirectory(
"clone"),env);return await git.text(["init","--bare",...sha256?["--object-format=sha256"]:[]]),complete&&await borrow(git,complete),{git,urls:[url],shallow:!1,remote:new LazyRemote(git,origin,!complete)}}
async function parentsOf({git},commit){let[header=""]=(await git.text(["cat-file","commit",commit])).split(`

`);return[...header.matchAll(/^parent (\w+)$/gm)].map(([,id=""])=>id)}var hostOf=url=>normalizeUrl(url).split("/")[0];function credentials({url,login,caFile}){if(!login)return[];let server=`http.${new URL(url).origin}/`,key=`${server}.extraheader`;return[...caFile?[[`${server}\
.sslCAInfo`,caFile]]:[],[key,""],[key,`AUTHORIZATION: basic ${login}`]]}async function checkoutOf(run,directory,seconds){if(!existsSync(directory))throw new GuardError(`The working directory ${directory}\
 does not exist.`);let local=await openRepository(directory).catch(ignoreGuardError),own=run.url,[origin=own]=local?.urls??[],mirror=hostOf(origin)!==hostOf(own),same=mirror||normalizeUrl(origin)===normalizeUrl(
own),clone=await privateClone({url:mirror?origin:own,config:credentials(run),ifRefused:run.ifRefused,sha256:run.sha.length===64,quietSeconds:Math.min(seconds,LIMITS.fetchSeconds)},local&&same&&!local.
shallow&&!local.partial?local:void 0),[checkedOut]=local?await resolveCommits(local,["HEAD"]):[];return{repository:{...clone,urls:[own,...clone.urls],workTree:local?.workTree},checkedOut}}async function fetchCommit(repository,name){
return await repository.remote?.revision(name),(await resolveCommits(repository,[name]))[0]}async function requireCommit(repository,name,what){let commit=await fetchCommit(repository,name);if(commit)return commit;
throw new GuardError(`${what}, ${name}, is not on the server. If it was force-pushed away, push again.`)}async function namedCommit(repository,run,input,revision){let[,stem="",suffix]=/^(?:origin\/)?([^\s~^:*?[\\]+)([~^][\d~^]*)?$/.
exec(revision)??[],exact=stem==="HEAD"?run.sha:/^refs\/|^[0-9a-f]{7,}$/.test(stem)?stem:void 0;for(let name of exact?[exact]:stem?[`refs/heads/${stem}`,`refs/tags/${stem}`]:[]){let found=await fetchCommit(
repository,name);if(found&&!suffix)return{commit:found,branch:branchOf(name)};found&&await repository.remote?.history();let[commit]=found?await resolveCommits(repository,[`${found}${suffix}`]):[];if(commit)
return{commit}}throw new GuardError(`The input ${input}, "${revision}", is no branch, tag or commit of this repository.`)}export{parentsOf,checkoutOf,fetchCommit,requireCommit,namedCommit};
