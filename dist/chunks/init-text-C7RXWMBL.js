import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as n}from"./chunk-4NJRYTWH.js";import"./chunk-YE5MTIY2.js";import{b as p,k as m}from"./chunk-DZ426X6Y.js";import"./chunk-7FWGHDTL.js";import"./chunk-J5734NZM.js";
import{d as a,e as h,g as c}from"./chunk-TTBYDV73.js";import"./chunk-R6OQZ327.js";import"./chunk-L2V6JDIJ.js";import"./chunk-4ZBGCMPT.js";import"./chunk-OPFYFAOE.js";import"./chunk-SYR3WMPQ.js";
import{A as l}from"./chunk-PVJXTIUL.js";import"./chunk-5IQ3N3YW.js";import{c as u,f as d}from"./chunk-FMXURVKE.js";import"./chunk-INQLFRE5.js";import"./chunk-ZZORG7NI.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var k={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${n}.`,'Use a merge queue, or turn on "Require branches to be up to date before merging\
", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include: [{ local: .gitlab/flux-prun\
e-guard.yaml }]","For the comment and for approvals, add a masked CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must succeed".'],other:[
`In the repository's Settings > Branches, protect the branch, turn on the status check and add ${n}.`,"In the same rule, block merges of outdated pull requests, so that no verdict goes stale."]};function E({
clusters:i,inferred:g,remarks:b,unmapped:f,files:I,forge:s,audit:r},o){let y=[...f.map(e=>`Under sources in ${l}, name the directory that ${e} is built from.`),"In both files, change flux-prune-guard/\
flux-prune-guard and its tag to where the guard is published, such as your own copy and its branch.","Commit these files, and open a pull request so that the check runs once.",...k[s==="github"||s==="\
gitlab"?s:"other"]];return c([o("bold",a(`Found ${u(i.length,"cluster")}: ${d(i,20)}.`)),...[...b,...g.map(({source:e,directory:t,evidence:$})=>`${e} is mapped to ${t}, since ${$}.`)].map(e=>o("dim",a(
e))),...I.map(({path:e,written:t})=>t?`Wrote ${e}`:`Left ${e} as it is`)],[o("bold","To make the check required"),...y.map((e,t)=>`  ${t+1}. ${a(e)}`)],["`flux-prune-guard replay` shows what it would \
have blocked so far, and `flux-prune-guard audit` has the details of this summary:"],typeof r=="string"?h(`The audit could not run. ${r}`,""):[p(r),o("bold",m(r))])}export{E as renderInitText};
