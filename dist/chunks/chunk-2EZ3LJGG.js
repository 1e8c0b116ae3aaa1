import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GuardError}from"./chunk-B2ME3KD4.js";var titleOf=commit=>commit.message.split(/\r?\n/,1)[0]??"";async function log(repository,args,env){await repository.remote?.history();let format=["-z","--no-show-signature","--no-follow","--encoding=U\
TF-8","--format=%H%n%T%n%P%n%ct%n%B"];return(await repository.git.text(["log",...format,...args],{env})).split("\0").filter(Boolean).map(entry=>{let[id="",tree="",parents="",time,...message]=entry.split(
`
`);return{id,tree,parents:parents.split(" ").filter(Boolean),time:Number(time),message:message.join(`
`)}})}var SHALLOW_ADVICE="This clone is shallow: run `git fetch --unshallow` first.";async function commitsBetween(repository,base,head){let commits=await log(repository,[head,`^${base}`]);if(repository.
shallow&&commits.some(commit=>commit.parents.length===0))throw new GuardError(`The change's commits cannot be told from the base's. ${SHALLOW_ADVICE}`);return commits}async function mergeBase(repository,a,b){
return await repository.remote?.history(),await repository.git.text(["merge-base",a,b],{accept:[1]})||void 0}var commitsTouching=(repository,start,paths,most)=>log(repository,["--first-parent",`--max-\
count=${most}`,start,"--",...paths.includes("")?[]:paths]);async function timeOfLine(repository,commit,file,line){await repository.remote?.history();let flags=["--porcelain","--first-parent","--ignore\
-revs-file=","--no-textconv","-w",`-L${line},${line}`],output=await repository.git.text(["blame",...flags,commit,"--",file]);return repository.shallow&&/^boundary$/m.test(output)?void 0:Number(/^committer-time (\d+)/m.
exec(output)?.[1])}export{titleOf,log,SHALLOW_ADVICE,commitsBetween,mergeBase,commitsTouching,timeOfLine};
