import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{protect}from"./shared-commands-protect-protect.js";import"./shared-verdict-protections.js";import"./shared-render-kustomize-overrides.js";import"./shared-engine-cluster-stalls.js";import"./shared-commands-audit-survey.js";import"./shared-engine-compare-causes.js";
import"./shared-engine-cluster-state.js";import"./shared-model-secret-values.js";import"./shared-engine-plan-plan.js";import"./shared-model-references.js";import"./shared-model-rotation.js";import{EXIT_CODES,idOf,inert,sample,
sections,uniq}from"./shared-doors-cli-check.js";import"./shared-helpers.js";var namesOf=objects=>sample(uniq(objects.map(idOf)),20);function renderProtectText({rule,failures,matches,others,files,diff,written,undo,notes},paint){if(rule)return rule;if(failures.length>0)return sections(
[...failures.map(line=>paint("red",inert(line))),"Nothing was written."]);let state=undo?"unprotected":"protected",next=undo?"Commit it.":"Merge it on its own, and let Flux apply it before any removal\
.";return[...files.length===0?[matches.length>0?`Already ${state}: ${namesOf(matches)}.`:"No irreplaceable object was found."]:[`In a build with this edit, these are ${state}: ${namesOf(matches)}.`,others.
length>0?`The edit also reaches ${namesOf(others)}.`:"It reaches no other object.",written?`Wrote ${sample(files,20)}. ${next}`:`Make it with --write, or with git apply. ${next}`],...notes].map(line=>`${paint(
"dim",`# ${inert(line)}`)}
`).join("")+diff}var run=async(options,flags)=>{let result=await protect(options,flags);return{exitCode:EXIT_CODES[result.verdict],json:result,text:paint=>renderProtectText(result,paint)}};export{run};
