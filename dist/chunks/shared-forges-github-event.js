import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{branchOf}from"./shared-forges-forge.js";import{ZodError,int,object,prettifyError,string,unknown}from"./shared-zod.js";import{GuardError,messageOf}from"./shared-doors-cli-check.js";import{readFileSync}from"node:fs";var sha=string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/),unlessZero=sha.transform(id=>/^0+$/.test(id)?void 0:id),pullSchema=object({number:int(),head:object({sha}),user:object({login:string()}).nullish()}),
pullOf=({number,head,user})=>({number,head:head.sha,author:user?.login}),pullEvent=testMerge=>object({pull_request:pullSchema.extend({base:object({ref:string()}),state:string().optional(),title:string().
nullish(),body:string().nullish()}),changes:object({base:unknown().optional()}).nullish()}).transform(({pull_request:pull,changes})=>({type:"pull",pull:pullOf(pull),branch:pull.base.ref,testMerge:changes?.
base!==void 0?"stale":changes&&testMerge==="fresh"?"unsure":testMerge,closed:pull.state==="closed",text:[pull.title,pull.body].join(`

`)})),SCHEMAS={pull_request:pullEvent("fresh"),pull_request_review:pullEvent("unsure"),pull_request_target:pullEvent("stale"),merge_group:object({merge_group:object({base_sha:sha,head_sha:sha,base_ref:string(),
head_ref:string()})}).transform(({merge_group:group})=>({type:"queue",base:group.base_sha,head:group.head_sha,branch:branchOf(group.base_ref),pullNumber:Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1])||
void 0})),push:object({ref:string(),before:unlessZero,after:unlessZero,repository:object({default_branch:string().optional()}).optional()}).transform(({ref,before,after,repository})=>({type:"push",before,
after,branch:branchOf(ref),tag:/^refs\/tags\/(.+)/.exec(ref)?.[1],defaultBranch:repository?.default_branch})),workflow_dispatch:unknown().transform(()=>({type:"dispatch"}))};function runOf(env){let server=(env.
GITHUB_SERVER_URL||"https://github.com").replace(/\/$/,""),isGitea=env.GITEA_ACTIONS||env.FORGEJO_ACTIONS||/\/api\/v1\/?$/.test(env.GITHUB_API_URL??""),[owner="",repo=""]=(env.GITHUB_REPOSITORY??"").split(
"/");return{event:env.GITHUB_EVENT_NAME??"",sha:env.GITHUB_SHA??"",server,giteaApi:isGitea?`${server}/api/v1`:void 0,owner,repo,job:`${env.GITHUB_WORKFLOW}/${env.GITHUB_JOB}`,workflow:/([^/]+?\.ya?ml)@/.
exec(env.GITHUB_WORKFLOW_REF??"")?.[1]??"",repeated:Number(env.GITHUB_RUN_ATTEMPT)>1,payloadFile:env.GITHUB_EVENT_PATH??""}}var namesAChange=({event})=>Object.hasOwn(SCHEMAS,event)&&event!=="workflow_\
dispatch";function readEvent({event,payloadFile}){let schema=Object.hasOwn(SCHEMAS,event)?SCHEMAS[event]:void 0;if(!schema)throw new GuardError(`The event "${event}" names no change to check. Run chec\
k on ${Object.keys(SCHEMAS).join(", ")}, or set command: audit.`);try{return schema.parse(JSON.parse(readFileSync(payloadFile,"utf8")))}catch(error){let reason=error instanceof ZodError?prettifyError(
error):messageOf(error);throw new GuardError(`The payload of this ${event} event cannot be read: ${reason}
Check that GITHUB_EVENT_PATH names the file that the runner wrote, and that no earlier step changes it.`)}}export{pullOf,runOf,namesAChange,readEvent};
