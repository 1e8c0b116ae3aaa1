import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as c}from"./chunk-XTUHFEQM.js";import{Tc as p,U as s,oc as n}from"./chunk-TUJCOCLZ.js";var D=e=>e==="gitlab"?".gitlab/flux-prune-guard.yaml":`.${e}/workflows/flux-prune-guard.yaml`,m="flux-prune-guard",r="flux-prune-guard/flux-prune-guard",o=`v${Number.parseInt(c.version,10)}`,$=`name: \
flux-prune-guard
on:
  pull_request: # no path filter: a required check that is skipped never reports
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  ${m}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ${r}@${o}
`,d=e=>`name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
jobs:
  ${m}:
    runs-on: ${e}
    container: { image: "node:24" }
    steps:
      - uses: https://github.com/${r}@${o}
`,w=`include:
  - remote: https://raw.githubusercontent.com/${r}/${o}/templates/gitlab-ci.yml
    inputs:
      package: git+https://github.com/${r}.git#${o}
`,R={github:$,forgejo:d("docker"),gitea:d("ubuntu-latest"),gitlab:w};function j({clusters:e,named:i,inferred:a,remarks:g,unmapped:l}){let f=t=>t.replace(/^(?=.)/gm,"# "),u=p({entries:e}),h=l.length+a.
length>0?l:["OCIRepository/flux-system/fleet"],y=[a.length>0?"sources:":"# sources:",...a.map(({source:t,directory:b,evidence:x})=>`  ${JSON.stringify(t)}: ${JSON.stringify(b)} # inferred, since ${s(x)}`),
...h.map(t=>`#   ${s(t)}: DIRECTORY`)];return`# yaml-language-server: $schema=https://raw.githubusercontent.com/${r}/${o}/policy.schema.json
#
# A pull request is judged by this file as its base branch has it.
# Try other values on your own history: flux-prune-guard replay --config FILE

maxDeletions: ${n.maxDeletions} # from one Kustomization or Helm release
maxDeletionPercentage: ${n.maxDeletionPercentage} # of its objects, if it stays and loses at least 3
maxTotalDeletions: ${n.maxTotalDeletions} # from one cluster

# ${i?"The directories that clusters are bootstrapped to.":"These clusters are discovered. List them only to leave some out."}
${g.map(t=>`# Inferred for ${s(t)}
`).join("")}${i?u:f(u)}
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
${y.join(`
`)}

# Values for postBuild substitution that only the cluster has.
# variables: { CLUSTER_NAME: prod }
`}export{D as a,m as b,R as c,j as d};
