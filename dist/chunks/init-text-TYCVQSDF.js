import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{JOB_NAME}from"./chunk-PF72ZQCJ.js";import"./chunk-ED4I5D3M.js";import{describeInference}from"./chunk-X7EYCFWH.js";import{auditHeadline,coverageLine}from"./chunk-7UP2RH5N.js";
import"./chunk-BAQU7NGA.js";import"./chunk-Y3LFUDU7.js";import"./chunk-W3IGI5JX.js";import"./chunk-U4KDB2NG.js";import{indented,inert,sections}from"./chunk-SOXI363C.js";import"./chunk-BBEQFQUD.js";
import"./chunk-ZOJF5YPK.js";import"./chunk-CXUKZ5CY.js";import"./chunk-BZ5TF5TW.js";import"./chunk-SB2POVOK.js";import"./chunk-JEUYG53Z.js";import"./chunk-5277OPWC.js";
import"./chunk-I32VVB2B.js";import"./chunk-FWNYF2IG.js";import"./chunk-QBKT4Q3A.js";import{POLICY_FILE}from"./chunk-STU6LNRA.js";import"./chunk-WUJ47YWG.js";import{plural,
sample}from"./chunk-PELRCKNP.js";import"./chunk-AP7VMYX7.js";import"./chunk-P6R4UBRH.js";var REQUIRING={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require branches to be up to date\
 before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],other:[`In the repository's Settings > Branches, protect the br\
anch, turn on the status check and add ${JOB_NAME}.`,"In the same rule, block merges of outdated pull requests, so that no verdict goes stale."]};function renderInitText({clusters,inferred,remarks,unmapped,
files,forge,audit},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id} is built from.`),"In the workflow, change the uses: line of the guard to the pl\
ace where the Action is published, such as your own copy of it.","Commit these files, and open a pull request so that the check runs once.",...REQUIRING[forge==="github"?forge:"other"]];return sections(
[paint("bold",inert(`Found ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`)),...[...remarks,...inferred.map(describeInference)].map(line=>paint("dim",inert(line))),...files.map(({path,written})=>written?
`Wrote ${path}`:`Left ${path} as it is`)],[paint("bold","To make the check required"),...steps.map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have b\
locked so far, and `flux-prune-guard audit` lists what follows."],typeof audit=="string"?indented(`The audit could not run. ${audit}`,""):[auditHeadline(audit),paint("bold",coverageLine(audit))])}export{renderInitText};
