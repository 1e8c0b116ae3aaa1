import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{markedCommits,usesDiff}from"./chunk-Q5VRVYNW.js";import{NotARepositoryError,commitsBetween,defaultBase,merge,openRepository,resolveCommits,resolveRevisions}from"./chunk-K5JSG4LD.js";
import{POLICY_FILE}from"./chunk-KXJ34X55.js";import{GuardError}from"./chunk-SA4DKYL7.js";import{existsSync}from"node:fs";import{join}from"node:path";function subjectOf(repository,change){let{base,head}=change;return{repository,change,markers:async()=>markedCommits(await commitsBetween(repository,base,head),base,head)}}async function localSubject(options,revisions){
if(!usesDiff(options)){let repository2=await openRepository(options.directory),change2=await resolveRevisions(repository2,revisions);return subjectOf(repository2,{...change2,merged:await merge(repository2,
change2.base,change2.head)})}let repository=await openRepository(options.directory).catch(error=>{if(!(error instanceof NotARepositoryError&&!revisions.base&&!revisions.head))throw error}),[checkedOut]=repository?
await resolveCommits(repository,["HEAD"]):[];if(!repository||!checkedOut)return;let base=revisions.base??await defaultBase(repository);if(!base&&!options.config&&existsSync(join(repository.workTree??"",
POLICY_FILE)))throw new GuardError("The policy is read from the base, and no main branch was found. Name one with --base.");let change=await resolveRevisions(repository,{...revisions,base:base??"HEAD"});
if(options.diff===void 0&&revisions.head&&change.head!==checkedOut)throw new GuardError(`flux diff reads the work tree, which is not at --head ${revisions.head}. Check that out.`);return subjectOf(repository,
{...change,merged:change.head})}export{subjectOf,localSubject};
