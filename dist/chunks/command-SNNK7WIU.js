import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as N}from"./chunk-R4CEKAYX.js";import{b as B,k as W,n as J}from"./chunk-RTI47OR5.js";import{a as I}from"./chunk-7KFNDQWT.js";import"./chunk-DOI73LBU.js";import{a as _,
e as M}from"./chunk-WKYPAEPJ.js";import"./chunk-36Y6R4DK.js";import"./chunk-MPBC4BHO.js";import"./chunk-YAJ4CVRL.js";import"./chunk-24TBNLA5.js";import"./chunk-NPRVUCCK.js";
import"./chunk-OAT5LN44.js";import"./chunk-ZSHP5QTP.js";import"./chunk-UK5W2THI.js";import"./chunk-NIXDSOKV.js";import"./chunk-LPWCRFZU.js";import"./chunk-5BS4ZYK5.js";
import"./chunk-ZKOLM7Z4.js";import"./chunk-H22GG4OO.js";import"./chunk-LMAZ753V.js";import"./chunk-I7UC22BF.js";import{Aa as b,Ba as S,Bb as L,Ma as F,Q as R,Wc as C,ac as w,cf as P,
ea as T,j as v,k as x,od as D,sa as y,sc as q,uc as A,ya as j,yb as $,zb as E}from"./chunk-6QV4HJTS.js";import"./chunk-JPPC3ULB.js";import{existsSync as te,mkdirSync as re,writeFileSync as oe}from"node:fs";import{dirname as se,join as k}from"node:path";var G=e=>e==="gitlab"?".gitlab/flux-prune-guard.yaml":`.${e}/workflows/flux-prune-guard.yaml`,h="flux-prune-guard",f="flux-prune-guard/flux-prune-guard",g=`v${Number.parseInt(N.version,10)}`,Z=`name: \
flux-prune-guard
on:
  pull_request: # no path filter: a required check that is skipped never reports
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  ${h}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ${f}@${g}
`,U=e=>`name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
jobs:
  ${h}:
    runs-on: ${e}
    container: { image: "node:24" }
    steps:
      - uses: https://github.com/${f}@${g}
`,ee=`include:
  - remote: https://raw.githubusercontent.com/${f}/${g}/templates/gitlab-ci.yml
    inputs:
      package: git+https://github.com/${f}.git#${g}
`,z={github:Z,forgejo:U("docker"),gitea:U("ubuntu-latest"),gitlab:ee};function K({clusters:e,named:r,inferred:s,remarks:n,unmapped:i}){let m=o=>o.replace(/^(?=.)/gm,"# "),a=D({entries:e}),l=i.length+s.
length>0?i:["OCIRepository/flux-system/fleet"],p=[s.length>0?"sources:":"# sources:",...s.map(({source:o,directory:u,evidence:c})=>`  ${JSON.stringify(o)}: ${JSON.stringify(u)} # inferred, since ${b(c)}`),
...l.map(o=>`#   ${b(o)}: DIRECTORY`)];return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${f}/${g}/policy.schema.json
#
# A pull request is judged by this file as its base branch has it.
# Try other values on your own history: flux-prune-guard replay --config FILE

maxDeletions: ${w.maxDeletions} # from one Kustomization or Helm release
maxDeletionPercentage: ${w.maxDeletionPercentage} # of its objects, if it stays and loses at least 3
maxTotalDeletions: ${w.maxTotalDeletions} # from one cluster

# ${r?"The directories that clusters are bootstrapped to.":"These clusters are discovered. List them only to leave some out."}
${n.map(o=>`# Inferred for ${b(o)}
`).join("")}${r?a:m(a)}
# Objects that are irreplaceable besides Namespaces, CRDs, volumes, databases and the like, and objects that never count.
# protect: ["ConfigMap/shop/licence"]
# ignore: ["GrafanaDashboard/*/*"]

# Other limits for some owners or clusters. The last match wins.
# overrides:
#   - { cluster: ${JSON.stringify(e[0])}, maxDeletions: 0 }
#   - { kustomization: "flux-system/previews-*", maxDeletions: 50, maxDeletionPercentage: 100 }

# A declared removal also needs one of these users to approve. Add the trigger pull_request_review to the workflow.
# approvers: [USER]

# An OCIRepository or Bucket that is built from a directory of this repository.
${p.join(`
`)}

# Values for postBuild substitution that only the cluster has.
# variables: { CLUSTER_NAME: prod }
`}function Y(e,r,s){let n=[r,r.replace(/yaml$/,"yml")].find(i=>te(k(e,i)));return n?{path:n,written:!1}:(A(r,"Check its directory, and run this again.",()=>{re(se(k(e,r)),{recursive:!0}),oe(k(e,r),s,{flag:"\
wx"})}),{path:r,written:!0})}function ne({files:e,reader:r}){let s=r.repository.urls.map(i=>C(i).split("/")[0]??""),n=(i,m)=>[...e.keys()].some(a=>a.startsWith(i))||s.some(a=>m.test(a));return s.includes(
"github.com")?"github":n(".gitlab-ci.yml",/gitlab/)&&!n(".github/workflows/",/^$/)?"gitlab":n(".forgejo/",/codeberg|forgejo/)?"forgejo":n(".gitea/",/gitea/)?"gitea":"github"}async function H(e){let[r,
s]=await P(e,void 0),n=await I(e,r,s),i=x(n.states.flatMap(t=>M(t)??[]),({source:t})=>t),m=i.map(({source:t,directory:d})=>`${t}=${d}`),a=i.length>0?await I({...e,localSources:m},r,s):n,{states:l,tree:p}=a,
o=[...T([...i,...l.flatMap(_)],({source:t})=>t).values()],u={clusters:l.map(({root:t})=>t.cluster),named:e.entries.length>0,inferred:o.filter(t=>x(t,({directory:d})=>d).length===1).map(([t])=>t),remarks:l.
flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:v(l.flatMap(({owners:t,rootKey:d,root:X})=>t.get(d)?.job.unmapped?R(F(X.object)):[]))},c=ne(p),O=r.workTree??e.directory,Q=await J(
e,a).catch(t=>{if(t instanceof q)return t.message;throw t}),V=[Y(O,G(c),z[c]),Y(O,y,K(u))];return{...u,forge:c,files:V,audit:Q}}var ie={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${h}.`,'Use a merge queue, or turn on "Require branches to be up to date before mergin\
g", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include: [{ local: .gitlab/flux-pru\
ne-guard.yaml }]","For the comment and for approvals, add a masked CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must succeed".'],other:[
`In the repository's Settings > Branches, protect the branch, turn on the status check and add ${h}.`,"In the same rule, block merges of outdated pull requests, so that no verdict goes stale."]};function ae({
clusters:e,inferred:r,remarks:s,unmapped:n,files:i,forge:m,audit:a},l){let p=[...n.map(o=>`Under sources in ${y}, name the directory that ${o} is built from.`),"In both files, change flux-prune-guard/\
flux-prune-guard and its tag to where the guard is published, such as your own copy and its branch.","Commit these files, and open a pull request so that the check runs once.",...ie[m==="github"||m===
"gitlab"?m:"other"]];return L([l("bold",$(`Found ${j(e.length,"cluster")}: ${S(e,20)}.`)),...[...s,...r.map(({source:o,directory:u,evidence:c})=>`${o} is mapped to ${u}, since ${c}.`)].map(o=>l("dim",
$(o))),...i.map(({path:o,written:u})=>u?`Wrote ${o}`:`Left ${o} as it is`)],[l("bold","To make the check required"),...p.map((o,u)=>`  ${u+1}. ${$(o)}`)],["`flux-prune-guard replay` shows what it woul\
d have blocked so far, and `flux-prune-guard audit` has the details of this summary:"],typeof a=="string"?E(`The audit could not run. ${a}`,""):[B(a),l("bold",W(a))])}var qe=async e=>{let r=await H(e);
return{exitCode:0,json:r,text:s=>ae(r,s)}};export{qe as run};
