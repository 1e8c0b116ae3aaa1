import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{package_default}from"./shared-package-json.js";import{audit,auditHeadline,coverageLine}from"./shared-commands-audit-audit.js";import{fleetAt}from"./shared-verdict-protections.js";import"./shared-engine-compare-change.js";
import{inferencesIn,subfolderOf}from"./shared-render-kustomize-overrides.js";import"./shared-engine-cluster-stalls.js";import"./shared-commands-audit-survey.js";import"./shared-engine-compare-causes.js";import"./shared-engine-cluster-state.js";
import"./shared-model-secret-values.js";import"./shared-engine-plan-plan.js";import"./shared-model-references.js";import"./shared-model-rotation.js";import{DEFAULT_LIMITS,GuardError,POLICY_FILE,PROJECT,gitRefOf,groupBy,
idOf,ignoreGuardError,indented,inert,isUrlOf,isVersion,normalizeUrl,oneLine,openAt,plural,resolveRevisions,sample,sections,sourceRefOf,specOf,textAt,toYaml,uniq,uniqBy,writingTo}from"./shared-doors-cli-check.js";
import"./shared-helpers.js";import{existsSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";var workflowFileOf=forge=>forge==="gitlab"?".gitlab/flux-prune-guard.yaml":`.${forge}/workflows/flux-prune-guard.yaml`,JOB_NAME="flux-prune-guard",MAJOR_TAG=`v${Number.parseInt(package_default.version,
10)}`,WORKFLOW=`name: flux-prune-guard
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
jobs:
  ${JOB_NAME}:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: ${PROJECT}@${MAJOR_TAG}
  after-push: # also re-runs each check whose verdict the push changed
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: read, statuses: read, actions: write }
    steps:
      - uses: ${PROJECT}@${MAJOR_TAG} # give both steps the same inputs
`,forgejoWorkflow=runner=>`name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  push:
    branches: [main]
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
`,WORKFLOWS={github:WORKFLOW,forgejo:forgejoWorkflow("docker"),gitea:forgejoWorkflow("ubuntu-latest"),gitlab:GITLAB_JOB};function workflowFor(forge,branch,followsTags2){if(forge==="gitlab")return followsTags2?
`${GITLAB_JOB}      tags: true
`:GITLAB_JOB;let name=/^[a-z][\w/-]*$/i.test(branch)?branch:JSON.stringify(branch),tags=followsTags2?`
    tags: ["**"] # a source follows tags`:"";return WORKFLOWS[forge].replace("[main]",()=>`[${name}]${tags}`)}function policyTemplate({clusters,named,inferred,remarks,unmapped}){let commented=text=>text.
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
`}function createIfAbsent(top,path,text){let existing=[path,path.replace(/yaml$/,"yml")].find(each=>existsSync(join(top,each)));return existing?{path:existing,written:!1}:(writingTo(path,"Check its dire\
ctory, and run this again.",()=>{mkdirSync(dirname(join(top,path)),{recursive:!0}),writeFileSync(join(top,path),text,{flag:"wx"})}),{path,written:!0})}function forgeOf({files,reader}){let hosts=reader.
repository.urls.map(url=>normalizeUrl(url).split("/")[0]??""),hasPath=prefix=>[...files.keys()].some(path=>path.startsWith(prefix)),shows=(prefix,host)=>hasPath(prefix)||hosts.some(each=>host.test(each));
return hosts.includes("github.com")?"github":shows(".gitlab-ci.yml",/gitlab/)&&!shows(".github/workflows/",/^$/)?"gitlab":shows(".forgejo/",/codeberg|forgejo/)?"forgejo":shows(".gitea/",/gitea/)?"gite\
a":"github"}function followsTags({owners,rootSource,tree}){let jobs=[...owners.values()].map(({job})=>job),urls=[...tree.reader.repository.urls,textAt(specOf(rootSource),"url")],refs=[rootSource,...jobs.
flatMap(({lookups})=>lookups.flatMap(({found})=>found?.object??[]))].filter(source=>source.kind==="GitRepository"&&isUrlOf({urls},textAt(specOf(source),"url"))).map(source=>gitRefOf(specOf(source)));return jobs.
some(({version})=>version)||refs.some(({type,value})=>type==="semver"||type==="tag"&&!isVersion(value))}async function init(options){let[repository,commit]=await openAt(options,void 0),first=await fleetAt(
options,repository,commit),subfolders=uniqBy(first.states.flatMap(state=>subfolderOf(state)??[]),({source})=>source),localSources=subfolders.map(({source,directory})=>`${source}=${directory}`),fleet=subfolders.
length>0?await fleetAt({...options,localSources},repository,commit):first,{states,tree}=fleet,guesses=[...groupBy([...subfolders,...states.flatMap(inferencesIn)],({source})=>source).values()],setup={clusters:states.
map(({root})=>root.cluster),named:options.entries.length>0,inferred:guesses.filter(same=>uniqBy(same,({directory})=>directory).length===1).map(([guess])=>guess),remarks:states.flatMap(({start})=>start.
inferred?`${start.cluster}: ${start.inferred}.`:[]),unmapped:uniq(states.flatMap(({owners,rootKey,root})=>owners.get(rootKey)?.job.unmapped?idOf(sourceRefOf(root.object)):[]))},forge=forgeOf(tree),top=repository.
workTree??options.directory,audited=await audit(options,fleet).catch(error=>{if(error instanceof GuardError)return error.message;throw error}),{branch="main"}=await resolveRevisions(repository,{head:commit}).
catch(ignoreGuardError)??{},workflow=workflowFor(forge,branch,states.some(followsTags)),files=[createIfAbsent(top,workflowFileOf(forge),workflow),createIfAbsent(top,POLICY_FILE,policyTemplate(setup))];
return{...setup,forge,files,audit:audited}}var STEPS_TO_REQUIRE_CHECK={github:[`In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,'Use a merge queue, or turn on "Require branches to \
be up to date before merging", so that no verdict goes stale.',"Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it."],gitlab:["In .gitlab-ci.yml, add the line: include:\
 [{ local: .gitlab/flux-prune-guard.yaml }]","Add a masked, unprotected CI variable GITLAB_TOKEN: an access token with the scope api.",'In Settings > Merge requests, turn on "Pipelines must succeed".'],
other:[`In the repository's Settings > Branches, protect the branch, turn on the status check and add ${JOB_NAME}.`,"In the same rule, block merges of outdated pull requests, so that no verdict goes s\
tale."]};function renderInitText({clusters,inferred,remarks,unmapped,files,forge,audit:audit2},paint){let steps=[...unmapped.map(id=>`Under sources in ${POLICY_FILE}, name the directory that ${id} is \
built from.`),`In both files, change ${PROJECT} and its tag to where the guard is published, such as your own copy and its branch.`,"Commit these files, and open a pull request so that the check runs \
once.",...STEPS_TO_REQUIRE_CHECK[forge==="github"||forge==="gitlab"?forge:"other"]];return sections([paint("bold",inert(`Found ${plural(clusters.length,"cluster")}: ${sample(clusters,20)}.`)),...[...remarks,
...inferred.map(({source,directory,evidence})=>`${source} is mapped to ${directory}, since ${evidence}.`)].map(line=>paint("dim",inert(line))),...files.map(({path,written})=>written?`Wrote ${path}`:`L\
eft ${path} as it is`)],[paint("bold","To make the check required"),...steps.map((step,index)=>`  ${index+1}. ${inert(step)}`)],["`flux-prune-guard replay` shows what it would have blocked so far, and\
 `flux-prune-guard audit` has the details of this summary:"],typeof audit2=="string"?indented(`The audit could not run. ${audit2}`,""):[auditHeadline(audit2),paint("bold",coverageLine(audit2))])}var run=async options=>{
let result=await init(options);return{exitCode:0,json:result,text:paint=>renderInitText(result,paint)}};export{run};
