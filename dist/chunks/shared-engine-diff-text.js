import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GuardError,clip,quote,refOf}from"./shared-doors-cli-check.js";import{stripVTControlCharacters}from"node:util";var UNCONFIRMED="The diff lacks flux's closing line, so it may be cut short or hide an error. Save both streams with 2>&1.",entryRef=entry=>refOf({...entry,group:entry.group??""}),CLOSING_LINE=/^(⚠\uFE0F? )?identified at least one change, exiting with non-zero exit code$/,
CHANGE_LINE=/^► (.+) (created|deleted|drifted|skipped)$/s,CHILD_LINE=/^📁 Kustomization\/[^/]+\/[^/]+ changed$/,SPINNER_LINE=/^[^►]{0,8}Kustomization diffing\.\.\.(: [a-z -]+)?$/,DRIFT_LABEL=/^(±|⇆|[+-] ).*\b(chang|added|removed)/,
DRIFT_VALUE=/^(\s|[+-]( |$))/;function parseSubject(subject){let[kind="",...rest]=subject.split("/"),name=rest.pop(),[namespace="",...extra]=rest;return/^[A-Za-z][A-Za-z0-9-]*$/.test(kind)&&/^[a-z0-9-]*$/.
test(namespace)&&extra.length===0&&name!==void 0?{kind,namespace,name}:void 0}var ADVICE=[[/connection refused|no such host|i\/o timeout|no route to host/,"The cluster cannot be reached: check the kub\
econfig."],[/provide credentials|Unauthorized/,"The cluster refused the token: it is wrong, or has expired."],[/forbidden/i,"flux diff needs get, patch and create on every kind that it builds, so a re\
ad-only token cannot run it. The default check needs no cluster, and --live-inventory only reads."],[/invalid resource path/,"The path is not a directory of this checkout."],[/dry-run failed|namespaces ".*" not found/,
"After one failed dry run flux prints no removals. The default check needs no dry run."]];function refuseFailure(lines,exitCode,secrets){let failure=lines.find(line=>line.startsWith("\u2717"));if(failure){
let advice=ADVICE.find(([symptom])=>symptom.test(failure))?.[1]??"";throw new GuardError(`flux diff failed: ${quote(failure.slice(1),800,secrets())}
${advice}`.trim())}if(lines.some(line=>line.startsWith("Build cancelled")))throw new GuardError("flux diff was interrupted (Build cancelled), so its output is incomplete. Run it again.");let remote=lines.
find(line=>/^⚠.* skipped: diff not supported for remote clusters$/.test(line));if(remote)throw new GuardError(`flux diff left out a remote cluster: ${clip(remote,300)}. Use the default check.`);if(exitCode!==
void 0&&exitCode>1)throw new GuardError(`flux diff failed with exit code ${exitCode}.`)}function readEntries(lines){let entries=[],changes=0,inBody=!1;for(let[index,line]of lines.entries()){let refuse=()=>{
throw new GuardError(`Line ${index+1} of the diff is not in a form that flux diff is known to print, so no count can be trusted. Save flux's own output and nothing else: flux diff kustomization \u2026 >dif\
f.txt 2>&1`)},[,subject="",action]=CHANGE_LINE.exec(line)??[];if(action){let ref=parseSubject(subject);if(!ref||subject.includes("\u25BA")||!ref.name&&action!=="skipped")return refuse();entries.push({
...ref,action:action==="created"||action==="deleted"?action:"other"}),action!=="skipped"&&changes++,inBody=action==="drifted"}else if(CHILD_LINE.test(line))changes++,inBody=!1;else if(inBody&&line!==""){
let isPath=lines[index-1]===""&&DRIFT_LABEL.test(lines[index+1]??"")&&!/^[►📁⚠]/u.test(line);(lines[index+1]!==""&&(CHANGE_LINE.test(lines[index+1]??"")||index===lines.length-1)||!(isPath||DRIFT_VALUE.
test(line)||DRIFT_LABEL.test(line)))&&refuse()}else line!==""&&!(entries.length===0&&SPINNER_LINE.test(line.split("\r").at(-1)??""))&&refuse()}return{entries,changes}}function parseDiffText(output,exitCode,secrets=()=>[]){
let lines=stripVTControlCharacters(output).split(`
`).map(line=>/^[►📁]/u.test(line)?line.trimEnd():line.replace(/\r+$/,""));refuseFailure(lines,exitCode,secrets);let last=lines.findLastIndex(line=>line.trim()!==""),closed=CLOSING_LINE.test(lines[last]?.
trimEnd()??""),{entries,changes}=readEntries(closed?lines.slice(0,last):lines);if(!closed&&exitCode===void 0)throw new GuardError("Nothing in this text shows that flux diff finished, and a failed run \
can look like a clean one. Pass its exit code as --diff-exit-code (the input diff-exit-code), and save both streams with 2>&1.");if(exitCode===0&&(closed||changes>0))throw new GuardError("The diff lis\
ts changes, but its exit code is 0. Pass the code of flux itself, not of a pipe.");if(exitCode!==0&&changes===0)throw new GuardError("flux diff exited with 1 and listed no change, so it failed. Save b\
oth streams with 2>&1.");return{entries,unconfirmed:!closed&&exitCode!==0}}export{UNCONFIRMED,entryRef,parseSubject,parseDiffText};
