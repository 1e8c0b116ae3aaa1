import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{JOB_NAME}from"./chunk-CSWR326O.js";import"./chunk-23W7HYQ5.js";import{auditHeadline,coverageLine}from"./chunk-PBTYUZD7.js";import"./chunk-LI2FIG4L.js";import"./chunk-75L2N3MQ.js";
import{indented,inert,sections}from"./chunk-SOXI363C.js";import"./chunk-24CGSLKS.js";import"./chunk-MVQG27HC.js";import"./chunk-7QDH5HX5.js";import"./chunk-LYRW3LCB.js";import"./chunk-JLKOASNU.js";
import{POLICY_FILE}from"./chunk-ACFJ44XA.js";import"./chunk-L3RCW4LZ.js";import{plural,sample}from"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";
import"./chunk-QBKT4Q3A.js";import"./chunk-P6R4UBRH.js";var REQUIRING={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require branches to be up to date\
 before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include: [{ local: .g\
itlab/flux-prune-guard.yaml }]","For the comment and for approvals, add a masked CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must s\
ucceed".'],other:[`In the repository's Settings > Branches, protect the branch, turn on the status check and add ${JOB_NAME}.`,"In the same rule, block merges of outdated pull requests, so that no ver\
dict goes stale."]};function renderInitText({clusters,inferred,remarks,unmapped,files,forge,audit},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id}\
 is built from.`),"In both files, change flux-prune-guard/flux-prune-guard and its tag to where the guard is published, such as your own copy and its branch.","Commit these files, and open a pull requ\
est so that the check runs once.",...REQUIRING[forge==="github"||forge==="gitlab"?forge:"other"]];return sections([paint("bold",inert(`Found ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}\
.`)),...[...remarks,...inferred.map(({source,directory,evidence})=>`${source} is mapped to ${directory}, since ${evidence}.`)].map(line=>paint("dim",inert(line))),...files.map(({path,written})=>written?
`Wrote ${path}`:`Left ${path} as it is`)],[paint("bold","To make the check required"),...steps.map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have b\
locked so far, and `flux-prune-guard audit` has the details of this summary:"],typeof audit=="string"?indented(`The audit could not run. ${audit}`,""):[auditHeadline(audit),paint("bold",coverageLine(audit))])}export{renderInitText};
