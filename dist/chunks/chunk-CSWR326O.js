import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{package_default}from"./chunk-23W7HYQ5.js";import{DEFAULT_LIMITS,toYaml}from"./chunk-L3RCW4LZ.js";import{oneLine}from"./chunk-JRW55SH3.js";var workflowFileOf=forge=>forge==="gitlab"?".gitlab/flux-prune-guard.yaml":`.${forge}/workflows/flux-prune-guard.yaml`,JOB_NAME="flux-prune-guard",PROJECT="flux-prune-guard/flux-prune-guard",MAJOR_TAG=`\
v${Number.parseInt(package_default.version,10)}`,WORKFLOW=`name: flux-prune-guard
on:
  pull_request: # no path filter: a required check that is skipped never reports
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  ${JOB_NAME}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ${PROJECT}@${MAJOR_TAG}
`,forgejoWorkflow=runner=>`name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
jobs:
  ${JOB_NAME}:
    runs-on: ${runner}
    container: { image: "node:24" }
    steps:
      - uses: https://github.com/${PROJECT}@${MAJOR_TAG}
`,GITLAB_JOB=`include:
  - remote: https://raw.githubusercontent.com/${PROJECT}/${MAJOR_TAG}/templates/gitlab-ci.yml
    inputs:
      package: git+https://github.com/${PROJECT}.git#${MAJOR_TAG}
`,WORKFLOWS={github:WORKFLOW,forgejo:forgejoWorkflow("docker"),gitea:forgejoWorkflow("ubuntu-latest"),gitlab:GITLAB_JOB};function policyTemplate({clusters,named,inferred,remarks,unmapped}){let commented=text=>text.
replace(/^(?=.)/gm,"# "),entries=toYaml({entries:clusters}),examples=unmapped.length+inferred.length>0?unmapped:["OCIRepository/flux-system/fleet"],sources=[inferred.length>0?"sources:":"# sources:",...inferred.
map(({source,directory,evidence})=>`  ${JSON.stringify(source)}: ${JSON.stringify(directory)} # inferred, since ${oneLine(evidence)}`),...examples.map(id=>`#   ${oneLine(id)}: DIRECTORY`)];return`# ya\
ml-language-server: $schema=https://raw.githubusercontent.com/${PROJECT}/${MAJOR_TAG}/policy.schema.json
#
# A pull request is judged by this file as its base branch has it.
# Try other values on your own history: flux-prune-guard replay --config FILE

maxDeletions: ${DEFAULT_LIMITS.maxDeletions} # from one Kustomization or Helm release
maxDeletionPercentage: ${DEFAULT_LIMITS.maxDeletionPercentage} # of its objects, if it stays and loses at least 3
maxTotalDeletions: ${DEFAULT_LIMITS.maxTotalDeletions} # from one cluster

# ${named?"The directories that clusters are bootstrapped to.":"These clusters are discovered. List them only to leave some out."}
${remarks.map(remark=>`# Inferred for ${oneLine(remark)}
`).join("")}${named?entries:commented(entries)}
# Objects that are irreplaceable besides Namespaces, CRDs, volumes, databases and the like, and objects that never count.
# protect: ["ConfigMap/shop/licence"]
# ignore: ["GrafanaDashboard/*/*"]

# Other limits for some owners or clusters. The last match wins.
# overrides:
#   - { cluster: ${JSON.stringify(clusters[0])}, maxDeletions: 0 }
#   - { kustomization: "flux-system/previews-*", maxDeletions: 50, maxDeletionPercentage: 100 }

# A declared removal also needs one of these users to approve. Add the trigger pull_request_review to the workflow.
# approvers: [USER]

# An OCIRepository or Bucket that is built from a directory of this repository.
${sources.join(`
`)}

# Values for postBuild substitution that only the cluster has.
# variables: { CLUSTER_NAME: prod }
`}export{workflowFileOf,JOB_NAME,WORKFLOWS,policyTemplate};
