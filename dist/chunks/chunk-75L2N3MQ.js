import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{inert}from"./chunk-SOXI363C.js";import{check,localSubject}from"./chunk-24CGSLKS.js";import{isConfiguration,isUrlOf,openRepository,resolveCommits}from"./chunk-ACFJ44XA.js";import{
digest,oneLine}from"./chunk-JRW55SH3.js";import{ignoreGuardError}from"./chunk-B2ME3KD4.js";var warn=message=>{process.stderr.write(`Warning: ${inert(oneLine(message))}
`)};async function pipelineOf(env,comment){if(env.GITLAB_CI)return(await import("./pipeline-3B6A5GWP.js")).gitlabPipeline(env,warn);if(!env.GITEA_ACTIONS&&!env.FORGEJO_ACTIONS&&!(comment&&env.GITHUB_EVENT_NAME))
return;let{runOf,namesAChange}=await import("./event-4GBEAIFN.js"),{actionsPipeline}=await import("./pipeline-QX7GY6XK.js"),run=runOf(env),token=run.giteaApi&&(env.FORGEJO_TOKEN||env.GITEA_TOKEN)||
env.GITHUB_TOKEN||"";return namesAChange(run)?actionsPipeline(run,token,warn):void 0}async function standingOf({directory},pipeline){let repository=await openRepository(directory).catch(ignoreGuardError);
if(!repository)return"elsewhere";let event=pipeline.event(),[checkedOut,...own]=await resolveCommits(repository,["HEAD",pipeline.sha,...event.type==="pull"?[event.pull.head]:[]]);if(!own.some(Boolean)&&
!isUrlOf(repository,pipeline.url))return"elsewhere";let isEdited=(await repository.git.lines(["status","--porcelain","--branch","--untracked-files=all"])).slice(1).some(line=>!line.startsWith("??")||isConfiguration(
line.slice(3).replace(/"$/,"")));return checkedOut&&own.includes(checkedOut)&&!isEdited?"at-change":"moved"}async function checkReport(options,flags){let local=()=>localSubject(options,flags),pipeline=await pipelineOf(
process.env,flags.comment===!0),standing=pipeline&&await standingOf(options,pipeline);if(!pipeline||standing==="elsewhere")return flags.comment&&warn("The comment was not written, as this is no CI job\
 of a pull request or merge request."),check(options,await local());let{checkInPipeline,pipelineSubject}=await import("./check-pipeline-NPPL4P2L.js"),subject=flags.base||flags.head||standing==="moved"?local:
()=>pipelineSubject(options,pipeline,flags),{entries,targets,context,diff,liveInventory}=options,key=digest(pipeline.job,flags.directory,entries,targets,context,diff,liveInventory).slice(0,16);return(await checkInPipeline(
options,pipeline,subject,flags.comment?key:void 0)).report}export{checkReport};
