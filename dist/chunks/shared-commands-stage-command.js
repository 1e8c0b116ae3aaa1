import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{stage}from"./shared-commands-stage-stage.js";import{EXIT_CODES,idOf,inert,plural,sample,uniq}from"./shared-doors-cli-check.js";function stageHeadline({failures,steps,kept}){return failures.length>0?`No order is safe. ${failures.slice(0,20).join(" ")}`:steps.length===0?"The change needs no steps: merge it as it is.":`${plural(
steps.length,"merge")} keep ${sample(uniq(kept.map(idOf)))}.`}function linesOf(step,index){let{branch,files,headline,confirmCommand,confirmAdvice="",declareCommand,byHand}=step,confirm=confirmCommand?
[`   Once the step before has merged, update your copy of the base, and run this on that branch. It checks that the cluster has the protections. ${confirmAdvice}`.trimEnd(),...confirmCommand.split(`
`)]:[],declare=declareCommand?["If you mean the rest to go, run this on that branch:",...declareCommand.split(`
`)]:[],details=[`It changes ${sample(files)}.`,`${headline}.`,...byHand.map(chore=>`By hand, after this merge: ${chore}`)];return["",`${index+1}. Merge ${branch}`,...details.map(line=>`   ${line}`),...confirm,
...declare]}function renderStageText(result,paint){let{verdict,steps,written,notes}=result,next=written?"Push these branches, and merge them in order. After each, wait until Flux has applied it.":"Not\
hing was written. Make these branches with --write.",lines=[...steps.flatMap(linesOf),...steps.length>0?["",next]:[],...notes];return`${[paint(verdict==="pass"?"green":"red",inert(stageHeadline(result))),
...lines.map(line=>inert(line))].join(`
`)}
`}var run=async(options,flags)=>{let result=await stage(options,flags);return{exitCode:EXIT_CODES[result.verdict],json:result,text:paint=>renderStageText(result,paint)}};export{stageHeadline,run};
