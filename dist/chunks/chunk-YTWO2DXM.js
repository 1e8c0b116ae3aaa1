import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{rotatesInto}from"./chunk-W3YPNIY5.js";import{LIMITS,mebibytes}from"./chunk-423QT5PZ.js";import{parseDiffText}from"./chunk-VZHGO7SH.js";import{GuardError,decode,idOf,messageOf}from"./chunk-3RHNK7QR.js";
import{joinPlans}from"./chunk-HXN4PBWH.js";import{createReadStream}from"node:fs";var OWNER_KINDS=["Kustomization","HelmRelease","ResourceSet"],NOT_KNOWN="A saved diff has no inventory, so max-percentage, emptied and scale-down could not run. Protected objects are matched by kind a\
lone, and neither prune: disabled nor what a Namespace or CRD takes with it is seen.",UNCONFIRMED="The diff lacks flux's closing line, so it may be cut short or hide an error. Save both streams with 2\
>&1.";async function readText(file){let chunks=[],bytes=0;try{for await(let chunk of file==="-"?process.stdin:createReadStream(file))if(chunks.push(chunk),bytes+=chunk.length,bytes>LIMITS.outputBytes)
throw new Error(`it is larger than the limit of ${mebibytes(LIMITS.outputBytes)}`)}catch(error){throw new GuardError(`The diff cannot be read: ${messageOf(error)}.`)}return decode(Buffer.concat(chunks))}
var entryRef=({group="",kind,namespace,name})=>({group,kind,namespace,name});function planOfDiff({entries},owner){let rotates=rotatesInto(entries.filter(({action})=>action==="created").map(entryRef)),
removals=entries.filter(entry=>entry.action==="deleted"&&!rotates(entryRef(entry))).map(entry=>({...entryRef(entry),cluster:"",owner,fate:"deleted",cause:"pruned"})),concerns=removals.filter(({kind})=>OWNER_KINDS.
includes(kind)).map(({group,kind,namespace,name})=>{let object={group,kind,namespace,name},message=`${idOf(object)} is removed, and a saved diff does not show what goes with it.`;return{rule:"unseen",
cluster:"",owner,object,message}});return joinPlans({removals,concerns,notes:[NOT_KNOWN]})}async function planFromSavedDiff(file,exitCode,owner){try{let text=await readText(file),isJson=/^\s*[[{]/.test(
text);if(isJson&&exitCode!==void 0&&exitCode>1)throw new GuardError(`Its run failed with exit code ${exitCode}.`);let result=isJson?(await import("./json-QPBZEZOZ.js")).parseDiffJson(text):parseDiffText(
text,exitCode);return"entries"in result?{plan:planOfDiff(result,owner),unconfirmed:result.unconfirmed??!1}:{plan:result,unconfirmed:!1}}catch(error){throw error instanceof GuardError&&file!=="-"?new GuardError(
`${file}: ${error.message}`):error}}export{UNCONFIRMED,entryRef,planOfDiff,planFromSavedDiff};
