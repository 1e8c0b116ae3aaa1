import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as R,b as P}from"./chunk-6MRUAEVX.js";import{a as g}from"./chunk-HECOC4CN.js";import{D as o,E as u,F as f,j as I,xc as y}from"./chunk-AIPVOPQB.js";import{existsSync as M}from"node:fs";var T=30,U=/^(push|web|trigger|schedule|api|external|pipeline|chat|external_pull_request_event)$/,E=e=>e.replace(/^(flux-prune-guard):(branch|push)\b/,"$1"),_=(e,r)=>Date.parse(u(e,r)),C=e=>({number:Number(
o(e,"iid")),head:u(e,"sha"),author:u(e,"author","username")}),b=class{#e;#s;#t;#n;constructor({root:r,project:t,job:s,token:n,jobToken:i="",caFile:a}){this.#t=`/projects/${encodeURIComponent(t)}`,this.#n=
s;let c={name:"GitLab",root:r,caFile:a,advice:"Set GITLAB_TOKEN to an access token with the scope api, and at least the role Reporter.",pageSize:"per_page=100"};this.#e=new R({...c,headers:n?{"private\
-token":n}:void 0}),this.#s=n?this.#e:new R({...c,headers:{"job-token":i}})}#r(r){return`${this.#t}/merge_requests/${r}`}async pull(r){return C(await this.#e.get(this.#r(r)))}async present(r){let t=await this.#s.
get(this.#r(r));return{target:u(t,"target_branch")||void 0,hasOwnPipeline:o(t,"head_pipeline","source")==="merge_request_event"}}async branchPipeline(r,t){let s=new URLSearchParams({ref:r,sha:t,order_by:"\
id",sort:"desc"}),i=(await this.#s.list(`${this.#t}/pipelines?${s}`)).find(a=>U.test(u(a,"source")));return i?{id:Number(o(i,"id")),status:u(i,"status"),url:u(i,"web_url")}:void 0}async jobs(r){let t=[
"jobs","bridges"].map(s=>this.#s.list(`${this.#t}/pipelines/${r}/${s}`));return(await Promise.all(t)).flat().map(s=>{let n=o(s,"downstream_pipeline");return{id:Number(o(s,"id")),name:u(s,"name"),stage:u(
s,"stage"),status:u(s,"status"),mayFail:o(s,"allow_failure")===!0,child:o(n,"source")==="parent_pipeline"?Number(o(n,"id")):void 0}})}async openPulls(r){let t=`state=opened&target_branch=${encodeURIComponent(
r)}`;return(await this.#e.list(`${this.#t}/merge_requests?${t}`)).map(s=>({...C(s),isFork:o(s,"source_project_id")!==o(s,"target_project_id")}))}async checkAgain({number:r,isFork:t}){if(t)throw new g(
"A pipeline started from here could give a fork this project's variables.");let s=o(await this.#e.get(this.#r(r)),"head_pipeline"),n=s&&o(s,"source")!=="merge_request_event",a=(n?await this.jobs(Number(
o(s,"id"))):[]).filter(({name:d})=>E(d)===E(this.#n)),c=a.find(({mayFail:d})=>!d)??a[0];if(n&&!c)throw new g(`Its pipeline has no job ${E(this.#n)}.`);let p=c?`${this.#t}/jobs/${c.id}/retry`:`${this.#r(
r)}/pipelines`;await this.#e.write("POST",p,{}).catch(d=>{throw new g(`${d.message} Starting a pipeline needs the role Developer.`)})}async pullsThatLanded(r){return(await this.#e.list(`${this.#t}/rep\
ository/commits/${r}/merge_requests`)).filter(t=>o(t,"state")==="merged").sort((t,s)=>_(t,"merged_at")-_(s,"merged_at")).map(t=>({...C(t),mergedAt:_(t,"merged_at")}))}async statuses(r){return(await this.#e.
list(`${this.#t}/repository/commits/${r}/statuses`)).map(t=>({context:u(t,"name"),state:u(t,"status"),description:u(t,"description")}))}async reviews(r){let t=this.#r(r),[{head:s,author:n},i,a,c]=await Promise.
all([this.pull(r),this.#e.get(`${t}/approvals`),this.#e.list(`${t}/versions`),this.#e.list(`${t}/notes`)]),p=a.toSorted((m,l)=>_(l,"created_at")-_(m,"created_at")),d=_(I(p,m=>o(m,"head_commit_sha")===
s).at(-1),"created_at");return f(i,"approved_by").flatMap(m=>{let l=u(m,"user","username"),A=c.filter(h=>o(h,"system")===!0&&o(h,"body")==="approved this merge request"&&o(h,"author","username")===l),
N=[_(m,"approved_at"),...A.map(h=>_(h,"created_at"))].some(h=>h>d)?s:void 0;return l===n?[]:[{user:l,state:"APPROVED",commit:N,body:""}]})}async#i(r,t){let[s]=f(await this.#e.get(`/users?username=${encodeURIComponent(
t)}`)),n=s&&await this.#e.get(`${r}/members/all/${o(s,"id")}`,[403,404]);return o(n,"state")==="active"?Number(o(n,"access_level")):0}async canWrite(r){return await this.#i(this.#t,r)>=T}async isInTeam(r,t){
return await this.#i(`/groups/${encodeURIComponent(r)}`,t)>=T}async ownComment(r,t){let s=(await this.#e.list(`${this.#r(r)}/notes`)).filter(i=>u(i,"body").startsWith(t)),n=s.length>0?o(await this.#e.
get("/user"),"id"):void 0;return P(s.find(i=>o(i,"author","id")===n))}writeComment(r,t,s){let n=t.replace(/^\//gm," /"),i=`${this.#r(r)}/notes`;return s?this.#e.write("PUT",`${i}/${s}`,{body:n}):this.#e.
write("POST",i,{body:n})}};function w(e,r,t,s,n){return{type:"pull",pull:{number:e,head:r},branch:t,testMerge:s?"fresh":"stale",closed:!1,text:n}}var S=e=>!!(e.CI_COMMIT_BRANCH&&e.CI_DEFAULT_BRANCH)&&(e.GUARD_JUDGES==="request"||
e.CI_COMMIT_BRANCH!==e.CI_DEFAULT_BRANCH&&e.CI_COMMIT_REF_PROTECTED!=="true");function j(e){if(e.CI_MERGE_REQUEST_IID){let t=e.CI_MERGE_REQUEST_PROJECT_ID||e.CI_PROJECT_ID||"",s=e.CI_MERGE_REQUEST_PROJECT_URL||
e.CI_PROJECT_URL||"";return[{project:t,url:s,number:Number(e.CI_MERGE_REQUEST_IID)}]}return[...(S(e)&&e.CI_OPEN_MERGE_REQUESTS||"").matchAll(/([^,]+)!(\d+)/g)].map(([,t="",s])=>({project:t,url:`${e.CI_SERVER_URL}\
/${t}`,number:Number(s)}))}function G(e,r,t){let s=e.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;if(t&&e.CI_MERGE_REQUEST_IID&&s){let{number:c,target:p=s}=t,{CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:d,CI_MERGE_REQUEST_TARGET_BRANCH_SHA:m}=e;
if(m&&e.CI_MERGE_REQUEST_EVENT_TYPE==="merge_train")return{type:"queue",base:m,head:r,branch:s,pullNumber:c};let l=[e.CI_MERGE_REQUEST_TITLE,e.CI_MERGE_REQUEST_DESCRIPTION].join(`

`);return w(c,d||r,p,!!d&&p===s,l)}let{CI_COMMIT_BRANCH:n,CI_DEFAULT_BRANCH:i,CI_COMMIT_BEFORE_SHA:a=""}=e;if(t&&i)return w(t.number,r,t.target??i,!1);if(S(e))return{type:"push",after:r,branch:i,defaultBranch:i};
if(!(e.CI_PIPELINE_SOURCE!=="push"||!n))return{type:"push",before:/^0*$/.test(a)?void 0:a,after:r,branch:n,defaultBranch:i}}var $=({CI_SERVER_TLS_CA_FILE:e=""})=>M(e)?e:void 0;function O(e,r=""){let{CI_API_V4_URL:t="",
CI_JOB_TOKEN:s,CI_JOB_NAME:n="",GITLAB_TOKEN:i}=e;return new b({root:t,project:r,job:n,token:i,jobToken:s,caFile:$(e)})}async function Q(e,r){let{CI_COMMIT_SHA:t="",CI_JOB_TOKEN:s,CI_JOB_NAME:n=""}=e,
i=await Promise.all(j(e).map(async l=>({...l,...await O(e,l.project).present(l.number).catch(y)}))),a=i.find(({target:l})=>l===e.CI_DEFAULT_BRANCH)??i[0];a&&!a.target&&!e.CI_MERGE_REQUEST_IID&&r(`The \
target of !${a.number} cannot be read, so the default branch is the base. Set GITLAB_TOKEN to an access token with the scope api.`),i.length>1&&r(`This branch has ${i.length} merge requests, and only \
!${a?.number} is judged.`);let{url:c=e.CI_PROJECT_URL,project:p=e.CI_PROJECT_ID}=a??{},d=G(e,t,a);if(!d||!c)return;let m=O(e,p);return{sha:t,url:`${c}.git`,login:s&&btoa(`gitlab-ci-token:${s}`),caFile:$(
e),ifRefused:"Whoever started the job must be able to read the project, and a fork must be on its job token allowlist.",filesAt:l=>`${c}/-/blob/${l}`,event:()=>d,forge:()=>m,job:E(n),silent:e.GUARD_JUDGES===
"request"&&a?.hasOwnPipeline,warn:r}}export{O as a,Q as b};
