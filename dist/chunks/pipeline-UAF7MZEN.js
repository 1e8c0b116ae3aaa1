import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as I,b as T}from"./chunk-I3CHTLBT.js";import{a as R}from"./chunk-MHRSTO77.js";import{D as o,E as u,F as g,i as C,o as P}from"./chunk-RBNWL3BW.js";import"./chunk-JPPC3ULB.js";var b=30,m=(s,e)=>Date.parse(u(s,e)),f=s=>({number:Number(o(s,"iid")),head:u(s,"sha"),author:u(s,"author","username")}),h=class{#e;#t;constructor(e,t,r){this.#t=`/projects/${encodeURIComponent(t)}`,this.#e=
new I({name:"GitLab",root:e,headers:r?{"private-token":r}:void 0,advice:"Set GITLAB_TOKEN to an access token with the scope api, and at least the role Reporter.",pageSize:"per_page=100"})}#r(e){return`${this.#t}\
/merge_requests/${e}`}async pull(e){return f(await this.#e.get(this.#r(e)))}async openPulls(e){let t=`state=opened&target_branch=${encodeURIComponent(e)}`;return(await this.#e.list(`${this.#t}/merge_r\
equests?${t}`)).map(r=>({...f(r),isFork:o(r,"source_project_id")!==o(r,"target_project_id")}))}async checkAgain({number:e,isFork:t}){if(t)throw new R("A pipeline started from here could give a fork th\
is project's variables.");await this.#e.write("POST",`${this.#r(e)}/pipelines`,{}).catch(r=>{throw new R(`${r.message} Starting a pipeline needs the role Developer.`)})}async pullsThatLanded(e){return(await this.#e.
list(`${this.#t}/repository/commits/${e}/merge_requests`)).filter(t=>o(t,"state")==="merged").sort((t,r)=>m(t,"merged_at")-m(r,"merged_at")).map(t=>({...f(t),mergedAt:m(t,"merged_at")}))}async statuses(e){
return(await this.#e.list(`${this.#t}/repository/commits/${e}/statuses`)).map(t=>({context:u(t,"name"),state:u(t,"status"),description:u(t,"description")}))}async reviews(e){let t=this.#r(e),[{head:r,
author:n},i,c,l]=await Promise.all([this.pull(e),this.#e.get(`${t}/approvals`),this.#e.list(`${t}/versions`),this.#e.list(`${t}/notes`)]),E=c.toSorted((a,p)=>m(p,"created_at")-m(a,"created_at")),d=m(C(
E,a=>o(a,"head_commit_sha")===r).at(-1),"created_at");return g(i,"approved_by").flatMap(a=>{let p=u(a,"user","username"),w=l.filter(_=>o(_,"system")===!0&&o(_,"body")==="approved this merge request"&&
o(_,"author","username")===p),O=[m(a,"approved_at"),...w.map(_=>m(_,"created_at"))].some(_=>_>d)?r:void 0;return p===n?[]:[{user:p,state:"APPROVED",commit:O,body:""}]})}async#s(e,t){let[r]=g(await this.#e.
get(`/users?username=${encodeURIComponent(t)}`)),n=r&&await this.#e.get(`${e}/members/all/${o(r,"id")}`,[403,404]);return o(n,"state")==="active"?Number(o(n,"access_level")):0}async canWrite(e){return await this.#s(
this.#t,e)>=b}async isInTeam(e,t){return await this.#s(`/groups/${encodeURIComponent(e)}`,t)>=b}async ownComment(e,t){let r=(await this.#e.list(`${this.#r(e)}/notes`)).filter(i=>u(i,"body").startsWith(
t)),n=r.length>0?o(await this.#e.get("/user"),"id"):void 0;return T(r.find(i=>o(i,"author","id")===n))}writeComment(e,t,r){let n=t.replace(/^\//gm," /"),i=`${this.#r(e)}/notes`;return r?this.#e.write(
"PUT",`${i}/${r}`,{body:n}):this.#e.write("POST",i,{body:n})}};function y(s,e,t,r,n){return{type:"pull",pull:{number:s,head:e},branch:t,testMerge:r?"fresh":"stale",closed:!1,text:n}}function $(s,e){let t=Number(s.CI_MERGE_REQUEST_IID),r=s.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
if(t&&r){let{CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:d,CI_MERGE_REQUEST_TARGET_BRANCH_SHA:a}=s;if(a&&s.CI_MERGE_REQUEST_EVENT_TYPE==="merge_train")return{type:"queue",base:a,head:e,branch:r,pullNumber:t};let p=[
s.CI_MERGE_REQUEST_TITLE,s.CI_MERGE_REQUEST_DESCRIPTION].join(`

`);return y(t,d||e,r,!!d,p)}let{CI_COMMIT_BRANCH:n,CI_DEFAULT_BRANCH:i,CI_COMMIT_BEFORE_SHA:c=""}=s;if(s.CI_PIPELINE_SOURCE!=="push"||!n)return;let l=i&&n!==i&&s.CI_COMMIT_REF_PROTECTED!=="true",E=Number(
/^[^,]*!(\d+)$/.exec(s.CI_OPEN_MERGE_REQUESTS??"")?.[1]);return l&&E?y(E,e,i,!1):l?{type:"push",after:e,branch:i,defaultBranch:i}:{type:"push",before:/^0*$/.test(c)?void 0:c,after:e,branch:n,defaultBranch:i}}
function D(s,e){let{CI_COMMIT_SHA:t="",CI_JOB_TOKEN:r}=s,n=s.CI_MERGE_REQUEST_PROJECT_URL||s.CI_PROJECT_URL,i=s.CI_MERGE_REQUEST_PROJECT_ID||s.CI_PROJECT_ID||"",c=$(s,t);if(!(!c||!n))return{sha:t,url:`${n}\
.git`,login:r&&btoa(`gitlab-ci-token:${r}`),filesAt:l=>`${n}/-/blob/${l}`,event:()=>c,forge:P(()=>new h(s.CI_API_V4_URL??"",i,s.GITLAB_TOKEN)),job:s.CI_JOB_NAME??"",warn:e}}export{D as gitlabPipeline};
