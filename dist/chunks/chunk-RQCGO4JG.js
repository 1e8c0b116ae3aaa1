import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{inert}from"./chunk-SOXI363C.js";import{check,localSubject}from"./chunk-SVD26LXI.js";import{openRepository,resolveCommits}from"./chunk-JUMHWGTV.js";import{digest,oneLine}from"./chunk-JRW55SH3.js";
import{ignoreGuardError}from"./chunk-B2ME3KD4.js";var warn=message=>{process.stderr.write(`Warning: ${inert(oneLine(message))}
`)};async function pipelineOf(env,comment){if(env.GITLAB_CI)return(await import("./pipeline-KS7VNY3T.js")).gitlabPipeline(env,warn);if(!env.GITEA_ACTIONS&&!env.FORGEJO_ACTIONS&&!(comment&&env.GITHUB_EVENT_NAME))
return;let{runOf,namesAChange}=await import("./event-4GBEAIFN.js"),{actionsPipeline}=await import("./pipeline-GRKSAO4N.js"),run=runOf(env),token=run.giteaApi&&(env.FORGEJO_TOKEN||env.GITEA_TOKEN)||
env.GITHUB_TOKEN||"";return namesAChange(run)?actionsPipeline(run,token,warn):void 0}async function isOwnRepository({directory},{sha}){let repository=await openRepository(directory).catch(ignoreGuardError);
return repository!==void 0&&(await resolveCommits(repository,[sha]))[0]!==void 0}async function checkReport(options,flags){let local=()=>localSubject(options,flags),pipeline=await pipelineOf(process.env,
flags.comment===!0);if(!pipeline||!await isOwnRepository(options,pipeline))return flags.comment&&warn("The comment was not written, as this is no CI job of a pull request or merge request."),check(options,
await local());let{checkInPipeline,pipelineSubject}=await import("./check-pipeline-5AF7ZM33.js"),subject=flags.base||flags.head?local:()=>pipelineSubject(options,pipeline,flags),key=digest(pipeline.job,options.
entries,options.targets,options.context,options.diff).slice(0,16);return(await checkInPipeline(options,pipeline,subject,flags.comment?key:void 0)).report}export{checkReport};
