import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{entryRef,parseDiffText}from"./shared-engine-diff-text.js";import{rotatesInto}from"./shared-model-rotation.js";import{GuardError,LIMITS,decode,idOf,joinPlans,mebibytes,messageOf,refOf}from"./shared-doors-cli-check.js";
import"./shared-helpers.js";import{createReadStream}from"node:fs";var OWNER_KINDS=["Kustomization","HelmRelease","ResourceSet"],NOT_KNOWN="A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are matched by kind a\
lone, and neither prune: disabled nor what a Namespace or CRD takes with it is seen.";async function readText(file){let chunks=[],bytes=0;try{for await(let chunk of file==="-"?process.stdin:createReadStream(
file))if(chunks.push(chunk),bytes+=chunk.length,bytes>LIMITS.outputBytes)throw new Error(`it is larger than the limit of ${mebibytes(LIMITS.outputBytes)}`)}catch(error){throw new GuardError(`The diff \
cannot be read: ${messageOf(error)}.`)}return decode(Buffer.concat(chunks))}function planOfDiff({entries},owner){let rotates=rotatesInto(entries.filter(({action})=>action==="created").map(entryRef)),removals=entries.
filter(entry=>entry.action==="deleted"&&!rotates(entryRef(entry))).map(entry=>({...entryRef(entry),cluster:"",owner,fate:"deleted",cause:"pruned"})),concerns=removals.filter(({kind})=>OWNER_KINDS.includes(
kind)).map(refOf).map(object=>{let message=`${idOf(object)} is removed, and a saved diff does not show what goes with it.`;return{rule:"unseen",cluster:"",owner,object,message}});return joinPlans({removals,
concerns,notes:[NOT_KNOWN]})}async function planFromSavedDiff(file,exitCode,owner){try{let text=await readText(file),isJson=/^\s*[[{]/.test(text);if(isJson&&exitCode!==void 0&&exitCode>1)throw new GuardError(
`Its run failed with exit code ${exitCode}.`);let result=isJson?(await import("./engine-diff-json.js")).parseDiffJson(text):parseDiffText(text,exitCode);if(!("entries"in result))return{plan:result,
unconfirmed:!1};if(exitCode===1&&result.entries.length===0)throw new GuardError("Its run exited with 1 and listed no change, so it failed.");return{plan:planOfDiff(result,owner),unconfirmed:result.unconfirmed??
!1}}catch(error){throw error instanceof GuardError&&file!=="-"?new GuardError(`${file}: ${error.message}`):error}}export{planFromSavedDiff};
