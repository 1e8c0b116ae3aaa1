import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{JOB_NAME}from"./chunk-ATJSWNWY.js";import"./chunk-67WUYCWK.js";import{inert,sections}from"./chunk-KD56KUGC.js";import{POLICY_FILE}from"./chunk-2A32ZM7G.js";import"./chunk-MKN6ZAOK.js";
import"./chunk-J3UQWMQL.js";import"./chunk-5U65QXOA.js";import"./chunk-XEXJKNYD.js";import"./chunk-7ZCY7544.js";import"./chunk-423QT5PZ.js";import{plural,sample}from"./chunk-3RHNK7QR.js";
import"./chunk-P6R4UBRH.js";function renderInitText({clusters,unmapped,files},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id} is built from.`),"Commit these files, and open a\
 pull request so that the check runs once.",`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require bran\
ches to be up to date before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."];return sections([paint("bold",inert(`Found\
 ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`)),...files.map(({path,written})=>written?`Wrote ${path}`:`Left ${path} as it is`)],[paint("bold","To make the check required"),...steps.
map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have blocked so far, and `flux-prune-guard audit` what is at risk today."])}export{renderInitText};
