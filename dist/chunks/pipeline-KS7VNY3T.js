import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Rest,commentOf}from"./chunk-HPXCW23E.js";import"./chunk-AVZUGNFV.js";import"./chunk-FMEWO3JI.js";import"./chunk-RQCGO4JG.js";import"./chunk-SOXI363C.js";import"./chunk-SVD26LXI.js";
import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import"./chunk-YMTMMZYI.js";import"./chunk-I6J3KJBH.js";import"./chunk-3KFY5CCT.js";
import"./chunk-JUMHWGTV.js";import{at,listAt,once,takeWhile,textAt}from"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-P6R4UBRH.js";var DEVELOPER=30,timeAt=(value,key)=>Date.parse(textAt(value,key)),pullFrom=request=>({number:Number(at(request,"iid")),head:textAt(request,"sha"),author:textAt(request,"author","username")}),GitLab=class{#rest;#project;constructor(root,project,token){
this.#project=`/projects/${encodeURIComponent(project)}`,this.#rest=new Rest({name:"GitLab",root,headers:token?{"private-token":token}:void 0,advice:"Set GITLAB_TOKEN to an access token with the scope\
 api, and at least the role Reporter.",pageSize:"per_page=100"})}#request(number){return`${this.#project}/merge_requests/${number}`}async pull(number){return pullFrom(await this.#rest.get(this.#request(
number)))}async pullsThatLanded(commit){return(await this.#rest.list(`${this.#project}/repository/commits/${commit}/merge_requests`)).filter(each=>at(each,"state")==="merged").sort((a,b)=>timeAt(a,"me\
rged_at")-timeAt(b,"merged_at")).map(pullFrom)}async reviews(number){let path=this.#request(number),[{head,author},approvals,versions,notes]=await Promise.all([this.pull(number),this.#rest.get(`${path}\
/approvals`),this.#rest.list(`${path}/versions`),this.#rest.list(`${path}/notes`)]),newestFirst=versions.toSorted((a,b)=>timeAt(b,"created_at")-timeAt(a,"created_at")),pushed=timeAt(takeWhile(newestFirst,
each=>at(each,"head_commit_sha")===head).at(-1),"created_at");return listAt(approvals,"approved_by").flatMap(approval=>{let user=textAt(approval,"user","username"),noted=notes.filter(note=>at(note,"sy\
stem")===!0&&at(note,"body")==="approved this merge request"&&at(note,"author","username")===user),commit=[timeAt(approval,"approved_at"),...noted.map(note=>timeAt(note,"created_at"))].some(time=>time>
pushed)?head:void 0;return user===author?[]:[{user,state:"APPROVED",commit,body:""}]})}async#accessOf(place,username){let[user]=listAt(await this.#rest.get(`/users?username=${encodeURIComponent(username)}`)),
member=user&&await this.#rest.get(`${place}/members/all/${at(user,"id")}`,[403,404]);return at(member,"state")==="active"?Number(at(member,"access_level")):0}async canWrite(user){return await this.#accessOf(
this.#project,user)>=DEVELOPER}async isInTeam(team,user){return await this.#accessOf(`/groups/${encodeURIComponent(team)}`,user)>=DEVELOPER}async ownComment(number,tag){let tagged=(await this.#rest.list(
`${this.#request(number)}/notes`)).filter(note=>textAt(note,"body").startsWith(tag)),self=tagged.length>0?at(await this.#rest.get("/user"),"id"):void 0;return commentOf(tagged.find(note=>at(note,"auth\
or","id")===self))}writeComment(number,text,id){let body=text.replace(/^\//gm," /"),notes=`${this.#request(number)}/notes`;return id?this.#rest.write("PUT",`${notes}/${id}`,{body}):this.#rest.write("P\
OST",notes,{body})}};function eventOf(env,sha){let number=Number(env.CI_MERGE_REQUEST_IID),target=env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;if(number&&target){let{CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:source,CI_MERGE_REQUEST_TARGET_BRANCH_SHA:base}=env;
return base&&env.CI_MERGE_REQUEST_EVENT_TYPE==="merge_train"?{type:"queue",base,head:sha,branch:target,pullNumber:number}:{type:"pull",pull:{number,head:source||sha},branch:target,testMerge:source?"fr\
esh":"stale",closed:!1}}let{CI_COMMIT_BRANCH:branch,CI_DEFAULT_BRANCH:defaultBranch,CI_COMMIT_BEFORE_SHA:before=""}=env;return env.CI_PIPELINE_SOURCE!=="push"||!branch?void 0:defaultBranch&&branch!==defaultBranch&&
env.CI_COMMIT_REF_PROTECTED!=="true"?{type:"push",after:sha,branch:defaultBranch,defaultBranch}:{type:"push",before:/^0*$/.test(before)?void 0:before,after:sha,branch,defaultBranch}}function gitlabPipeline(env,warn){
let{CI_COMMIT_SHA:sha="",CI_JOB_TOKEN:token}=env,url=env.CI_MERGE_REQUEST_PROJECT_URL||env.CI_PROJECT_URL,project=env.CI_MERGE_REQUEST_PROJECT_ID||env.CI_PROJECT_ID||"",event=eventOf(env,sha);if(!(!event||
!url))return{sha,url:`${url}.git`,login:token&&btoa(`gitlab-ci-token:${token}`),filesAt:commit=>`${url}/-/blob/${commit}`,event:()=>event,forge:once(()=>new GitLab(env.CI_API_V4_URL??"",project,env.GITLAB_TOKEN)),
job:env.CI_JOB_NAME??"",warn}}export{gitlabPipeline};
