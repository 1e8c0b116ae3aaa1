import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{JOB_NAME}from"./chunk-HH6WZH4J.js";import"./chunk-23W7HYQ5.js";import{auditHeadline,coverageLine}from"./chunk-ERDWRQ4A.js";import"./chunk-4GP62DSA.js";import"./chunk-2K4VMT3X.js";
import"./chunk-RQCGO4JG.js";import{indented,inert,sections}from"./chunk-SOXI363C.js";import"./chunk-SVD26LXI.js";import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";
import"./chunk-YMTMMZYI.js";import{describeInference}from"./chunk-I6J3KJBH.js";import"./chunk-3KFY5CCT.js";import{POLICY_FILE}from"./chunk-JUMHWGTV.js";import{plural,sample}from"./chunk-JRW55SH3.js";
import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var REQUIRING={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require branches to be up to date\
 before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include: [{ local: .g\
itlab/flux-prune-guard.yaml }]","For the comment and for approvals, add a masked CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must s\
ucceed".'],other:[`In the repository's Settings > Branches, protect the branch, turn on the status check and add ${JOB_NAME}.`,"In the same rule, block merges of outdated pull requests, so that no ver\
dict goes stale."]};function renderInitText({clusters,inferred,remarks,unmapped,files,forge,audit},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id}\
 is built from.`),"In the workflow, change flux-prune-guard/flux-prune-guard to the place where the guard is published, such as your own copy of it.","Commit these files, and open a pull request so th\
at the check runs once.",...REQUIRING[forge==="github"||forge==="gitlab"?forge:"other"]];return sections([paint("bold",inert(`Found ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`)),...[
...remarks,...inferred.map(describeInference)].map(line=>paint("dim",inert(line))),...files.map(({path,written})=>written?`Wrote ${path}`:`Left ${path} as it is`)],[paint("bold","To make the check req\
uired"),...steps.map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have blocked so far, and `flux-prune-guard audit` lists what follows."],typeof audit==
"string"?indented(`The audit could not run. ${audit}`,""):[auditHeadline(audit),paint("bold",coverageLine(audit))])}export{renderInitText};
