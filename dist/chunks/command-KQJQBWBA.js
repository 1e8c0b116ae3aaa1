import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as c}from"./chunk-HHED7NH7.js";import"./chunk-6MRUAEVX.js";import"./chunk-HECOC4CN.js";import{Cb as m,mc as h,rb as p,uc as u}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";import{setTimeout as w}from"node:timers/promises";var E=10,_=["failed","canceled","skipped","manual"],f=({name:t})=>t.startsWith("flux-prune-guard"),y=t=>!f(t)&&![".pre",".post"].includes(t.stage);function C(t){let e=t.filter(({status:n,mayFail:o})=>!o&&
["failed","canceled"].includes(n));return e.length>0&&e.every(n=>f(n)&&n.stage===".post")}async function d(t,e){let n=e.map(async({status:o,child:s})=>s?d(t,await t.jobs(s)):[o]);return(await Promise.
all(n)).flat()}async function R(t,e,n){for(let o=Date.now();;await w(Math.min(E,n)*1e3)){let s=await e();if(!s)return[!0,"The branch has no pipeline for this commit."];let a=`The branch's pipeline, ${s.
url},`;if(s.status==="success")return[!0,`${a} passed.`];let r=await t.jobs(s.id);if(s.status==="failed"&&C(r))return[!0,`${a} failed only in the guard's job, which this pipeline has run again.`];if(_.
includes(s.status))return[!1,`${a} has the status ${s.status}. Retry this job once that has passed.`];let i=await d(t,r);if((i.includes("running")||!i.includes("pending"))&&(o=Date.now()),Date.now()-o>=
n*1e3)return[!1,`${a} is waiting for a runner, perhaps this one. Retry this job once that has passed.`]}}var D=async({seconds:t})=>{let{env:e}=process,n=e.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME;if(!n)throw new u(
"await-branch runs only in a merge request's pipeline on GitLab.");let[o,s]=[c(e,e.CI_PROJECT_ID),c(e,e.CI_MERGE_REQUEST_SOURCE_PROJECT_ID)],a=e.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA||e.CI_COMMIT_SHA||"",
r=async()=>(await o.jobs(Number(e.CI_PIPELINE_ID))).some(y)?[!0,"This pipeline has jobs of your own, so the branch's would not count without the guard either."]:R(s,()=>s.branchPipeline(n,a),t),[i,l]=await r().
catch(b=>{throw new u(`This pipeline hides the branch's, whose result cannot be read. ${p(b)}`)});return{exitCode:h[i?"pass":"block"],json:l,text:()=>`${m(l)}
`}};export{D as run};
