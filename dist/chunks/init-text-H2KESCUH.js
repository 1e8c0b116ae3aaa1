import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{JOB_NAME}from"./chunk-KGKTU2ST.js";import"./chunk-67WUYCWK.js";import{POLICY_FILE}from"./chunk-UU7AXSFR.js";import{inert,sections}from"./chunk-SOXI363C.js";import"./chunk-5U65QXOA.js";
import"./chunk-O4SNCXM5.js";import"./chunk-7DN3CK4C.js";import"./chunk-7ZCY7544.js";import"./chunk-423QT5PZ.js";import"./chunk-EK4KJRQU.js";import{plural,sample}from"./chunk-MU7G7NPR.js";
import"./chunk-P6R4UBRH.js";function renderInitText({clusters,unmapped,files},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id} is built from.`),"Commit these files, and open a\
 pull request so that the check runs once.",`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require bran\
ches to be up to date before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."];return sections([paint("bold",inert(`Found\
 ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`)),...files.map(({path,written})=>written?`Wrote ${path}`:`Left ${path} as it is`)],[paint("bold","To make the check required"),...steps.
map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have blocked so far, and `flux-prune-guard audit` what is at risk today."])}export{renderInitText};
