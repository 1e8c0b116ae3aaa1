import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as L}from"./chunk-NUBLLLH3.js";import{b as G,k as U,n as z}from"./chunk-3DGWDWXA.js";import{a as I}from"./chunk-FH5ZEKFK.js";import"./chunk-JZUSXSIO.js";import"./chunk-PL4OEORV.js";
import{a as B,e as W}from"./chunk-4CPLX2TI.js";import"./chunk-BO6KIWWP.js";import"./chunk-SBREVOH6.js";import"./chunk-KT2R63L7.js";import"./chunk-NN22IKMU.js";import"./chunk-QXUJRDC3.js";
import"./chunk-6TY4KE4W.js";import"./chunk-PF4PSXQ6.js";import"./chunk-T6BSKFU7.js";import"./chunk-YNZYRIDE.js";import"./chunk-S5QYODVZ.js";import"./chunk-IWYAP4TA.js";
import"./chunk-TRAJVFJO.js";import"./chunk-GS6NBR7I.js";import"./chunk-HU2OUNWH.js";import"./chunk-WJAVZJMX.js";import{Ba as b,Ca as E,Cb as w,Db as N,Fb as A,R as T,Ya as F,Yc as _,
cc as $,cd as M,fa as S,if as J,k as R,l as k,ta as y,td as P,uc as q,wc as C,xc as D,za as j}from"./chunk-AIPVOPQB.js";import"./chunk-JPPC3ULB.js";import{existsSync as ne,mkdirSync as ie,writeFileSync as ae}from"node:fs";import{dirname as le,join as O}from"node:path";var Y=e=>e==="gitlab"?".gitlab/flux-prune-guard.yaml":`.${e}/workflows/flux-prune-guard.yaml`,h="flux-prune-guard",f="flux-prune-guard/flux-prune-guard",g=`v${Number.parseInt(L.version,10)}`,oe=`name:\
 flux-prune-guard
on:
  pull_request: # no path filter: a required check that is skipped never reports
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  merge_group:
  push:
    branches: [main]
permissions:
  contents: read
  pull-requests: write
  statuses: read # to see what Flux has applied
  actions: write # to re-run a check whose verdict a push changed
jobs:
  ${h}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ${f}@${g}
`,K=e=>`name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  push:
    branches: [main]
jobs:
  ${h}:
    runs-on: ${e}
    container: { image: "node:24" }
    steps:
      - uses: https://github.com/${f}@${g}
`,se=`include:
  - remote: https://raw.githubusercontent.com/${f}/${g}/templates/gitlab-ci.yml
    inputs:
      package: git+https://github.com/${f}.git#${g}
`,H={github:oe,forgejo:K("docker"),gitea:K("ubuntu-latest"),gitlab:se};function Q({clusters:e,named:r,inferred:s,remarks:n,unmapped:i}){let c=o=>o.replace(/^(?=.)/gm,"# "),a=P({entries:e}),l=i.length+
s.length>0?i:["OCIRepository/flux-system/fleet"],p=[s.length>0?"sources:":"# sources:",...s.map(({source:o,directory:u,evidence:m})=>`  ${JSON.stringify(o)}: ${JSON.stringify(u)} # inferred, since ${b(
m)}`),...l.map(o=>`#   ${b(o)}: DIRECTORY`)];return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${f}/${g}/policy.schema.json
#
# A pull request is judged by this file as its base branch has it.
# Try other values on your own history: flux-prune-guard replay --config FILE

maxDeletions: ${$.maxDeletions} # from one Kustomization or Helm release
maxDeletionPercentage: ${$.maxDeletionPercentage} # of its objects, if it stays and loses at least 3
maxTotalDeletions: ${$.maxTotalDeletions} # from one cluster

# ${r?"The directories that clusters are bootstrapped to.":"These clusters are discovered. List them only to leave some out."}
${n.map(o=>`# Inferred for ${b(o)}
`).join("")}${r?a:c(a)}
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
`}function V(e,r,s){let n=[r,r.replace(/yaml$/,"yml")].find(i=>ne(O(e,i)));return n?{path:n,written:!1}:(C(r,"Check its directory, and run this again.",()=>{ie(le(O(e,r)),{recursive:!0}),ae(O(e,r),s,{flag:"\
wx"})}),{path:r,written:!0})}function ue({files:e,reader:r}){let s=r.repository.urls.map(i=>_(i).split("/")[0]??""),n=(i,c)=>[...e.keys()].some(a=>a.startsWith(i))||s.some(a=>c.test(a));return s.includes(
"github.com")?"github":n(".gitlab-ci.yml",/gitlab/)&&!n(".github/workflows/",/^$/)?"gitlab":n(".forgejo/",/codeberg|forgejo/)?"forgejo":n(".gitea/",/gitea/)?"gitea":"github"}async function X(e){let[r,
s]=await J(e,void 0),n=await I(e,r,s),i=k(n.states.flatMap(t=>W(t)??[]),({source:t})=>t),c=i.map(({source:t,directory:d})=>`${t}=${d}`),a=i.length>0?await I({...e,localSources:c},r,s):n,{states:l,tree:p}=a,
o=[...S([...i,...l.flatMap(B)],({source:t})=>t).values()],u={clusters:l.map(({root:t})=>t.cluster),named:e.entries.length>0,inferred:o.filter(t=>k(t,({directory:d})=>d).length===1).map(([t])=>t),remarks:l.
flatMap(({start:t})=>t.inferred?`${t.cluster}: ${t.inferred}.`:[]),unmapped:R(l.flatMap(({owners:t,rootKey:d,root:re})=>t.get(d)?.job.unmapped?T(F(re.object)):[]))},m=ue(p),v=r.workTree??e.directory,Z=await z(
e,a).catch(t=>{if(t instanceof q)return t.message;throw t}),{branch:x="main"}=await M(r,{head:s}).catch(D)??{},ee=H[m].replace("[main]",()=>`[${/^[a-z][\w/-]*$/i.test(x)?x:JSON.stringify(x)}]`),te=[V(
v,Y(m),ee),V(v,y,Q(u))];return{...u,forge:m,files:te,audit:Z}}var ce={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${h}.`,'Use a merge queue, or turn on "Require branches to be up to date before mergin\
g", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include: [{ local: .gitlab/flux-pru\
ne-guard.yaml }]","Add a masked, unprotected CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must succeed".'],other:[`In the repository\
's Settings > Branches, protect the branch, turn on the status check and add ${h}.`,"In the same rule, block merges of outdated pull requests, so that no verdict goes stale."]};function me({clusters:e,
inferred:r,remarks:s,unmapped:n,files:i,forge:c,audit:a},l){let p=[...n.map(o=>`Under sources in ${y}, name the directory that ${o} is built from.`),"In both files, change flux-prune-guard/flux-prune-\
guard and its tag to where the guard is published, such as your own copy and its branch.","Commit these files, and open a pull request so that the check runs once.",...ce[c==="github"||c==="gitlab"?c:
"other"]];return A([l("bold",w(`Found ${j(e.length,"cluster")}: ${E(e,20)}.`)),...[...s,...r.map(({source:o,directory:u,evidence:m})=>`${o} is mapped to ${u}, since ${m}.`)].map(o=>l("dim",w(o))),...i.
map(({path:o,written:u})=>u?`Wrote ${o}`:`Left ${o} as it is`)],[l("bold","To make the check required"),...p.map((o,u)=>`  ${u+1}. ${w(o)}`)],["`flux-prune-guard replay` shows what it would have block\
ed so far, and `flux-prune-guard audit` has the details of this summary:"],typeof a=="string"?N(`The audit could not run. ${a}`,""):[G(a),l("bold",U(a))])}var Me=async e=>{let r=await X(e);return{exitCode:0,
json:r,text:s=>me(r,s)}};export{Me as run};
