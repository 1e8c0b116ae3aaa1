import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{apiOf}from"./shared-forges-gitlab-api.js";import"./shared-forges-rest.js";import"./shared-forges-forge.js";import{EXIT_CODES,GuardError,inert,messageOf}from"./shared-doors-cli-check.js";import"./shared-helpers.js";import{setTimeout as sleep}from"node:timers/promises";var POLL_SECONDS=10,ENDED=["failed","canceled","skipped","manual"],isGuard=({name})=>name.startsWith("flux-prune-guard"),makesPipeline=job=>!isGuard(job)&&![".pre",".post"].includes(job.stage);function onlyGuardFailed(jobs){
let failed=jobs.filter(({status,mayFail})=>!mayFail&&["failed","canceled"].includes(status));return failed.length>0&&failed.every(job=>isGuard(job)&&job.stage===".post")}async function statesOf(api,jobs){
let states=jobs.map(async({status,child})=>child?statesOf(api,await api.jobs(child)):[status]);return(await Promise.all(states)).flat()}async function outcome(api,newest,seconds){for(let movedAt=Date.
now();;await sleep(Math.min(POLL_SECONDS,seconds)*1e3)){let run2=await newest();if(!run2)return[!0,"There is nothing to wait for. The branch has no pipeline for this commit."];let subject=`The branch'\
s pipeline, ${run2.url},`;if(run2.status==="success")return[!0,`${subject} passed.`];let jobs=await api.jobs(run2.id);if(run2.status==="failed"&&onlyGuardFailed(jobs))return[!0,`${subject} failed only\
 in the guard's job, which this pipeline has run again.`];if(ENDED.includes(run2.status))return[!1,`${subject} has the status ${run2.status}. Retry this job once that pipeline has passed.`];let states=await statesOf(
api,jobs);if((states.includes("running")||!states.includes("pending"))&&(movedAt=Date.now()),Date.now()-movedAt>=seconds*1e3)return[!1,`${subject} is waiting for a runner, so this job stops to free it\
s own. Retry this job once that pipeline has passed.`]}}var run=async({seconds})=>{let{env}=process,branch=env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME;if(!branch)throw new GuardError("await-branch runs on\
ly in a merge request's pipeline on GitLab.");let[own,source]=[apiOf(env,env.CI_PROJECT_ID),apiOf(env,env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID)],commit=env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA||env.CI_COMMIT_SHA||
"",answer=async()=>(await own.jobs(Number(env.CI_PIPELINE_ID))).some(makesPipeline)?[!0,"There is nothing to wait for. This pipeline has jobs of your own, so GitLab would ignore the branch's pipeline \
even without the guard."]:outcome(source,()=>source.branchPipeline(branch,commit),seconds),[passes,why]=await answer().catch(error=>{throw new GuardError(`The result of the branch's pipeline could not\
 be read, so this job cannot tell whether your tests passed. ${messageOf(error)} If none of your jobs runs only in the branch's pipeline, you can instead set the template's input await_branch to false\
.`)});return{exitCode:EXIT_CODES[passes?"pass":"block"],json:why,text:()=>`${inert(why)}
`}};export{run};
