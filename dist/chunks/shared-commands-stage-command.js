import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{stage}from"./shared-commands-stage-stage.js";import{EXIT_CODES,idOf,inert,plural,sample,uniq}from"./shared-doors-cli-check.js";function stageHeadline({failures,steps,kept,merged}){if(failures.length>0)return`No order is safe. ${failures.slice(0,20).join(" ")}`;if(merged.length>0){let rest=steps.length>0?`Still to merge: ${sample(
steps.map(({branch})=>branch))}.`:"No step is left.";return`The base has ${sample(merged)}. ${rest}`}return steps.length===0?"The change needs no steps: merge it as it is.":`${plural(steps.length,"mer\
ge")} keep ${sample(uniq(kept.map(idOf)))}.`}function linesOf({branch,files,headline,instructions}){return["",`${branch.split("-").at(-2)}. Merge ${branch}`,`   It changes ${sample(files)}.`,`   ${headline}\
.`,...instructions.flatMap(({text,command})=>["",`   ${text}`,...command?.split(`
`)??[]])]}function renderStageText(result,paint){let{verdict,steps,written,notes}=result,next=written?"These branches take the place of your own, which you do not merge. Keep them all until the last h\
as merged.":"Nothing was written. Make these branches with --write.",lines=[...notes,...steps.flatMap(linesOf),...steps.length>0?["",next]:[]];return`${[paint(verdict==="pass"?"green":"red",inert(stageHeadline(
result))),...lines.map(line=>inert(line))].join(`
`)}
`}var run=async(options,flags)=>{let result=await stage(options,flags);return{exitCode:EXIT_CODES[result.verdict],json:result,text:paint=>renderStageText(result,paint)}};export{stageHeadline,run};
