import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{dc as c}from"./chunk-A6BXOIRI.js";var a=o=>(s,f,m)=>({type:o,value:s,help:f,...m}),[e,n,r,y]=[a("text"),a("list"),a("number"),a("count")],t=(o,s)=>({type:"switch",help:o,...s}),h=o=>e("rev",`${o} (default: the work tree as it stands)`,
{agent:"A Git revision. Default: the work tree as it stands, with uncommitted edits."}),d=o=>r("seconds",`the longest that one ${o} may take (default: ${c.buildSeconds})`),i=t("fetch no chart, source \
or remote base",{agent:"Fetch no chart, source or remote base."}),u=e("name","the kubeconfig context"),g=t("build every owner, changed or not: slower, with the same report"),b={directory:e("dir","a di\
rectory of the repository (default: the current one)",{input:"working-directory",agent:"A repository below the server's directory. Default: that directory."}),entry:n("dir","a directory that a cluster\
 is bootstrapped to, in place of discovery",{agent:"The directories that clusters are bootstrapped to. Default: discovered."}),noNetwork:i},l={...b,branch:e("name","the branch that the commits land on\
, which decides the sources that follow them",{agent:"The branch that the change lands on, if base does not name it."}),config:e("file","a policy file to use in place of the repository's",{input:!1}),
platform:e("dir","a checkout of the repository that declares the clusters which read this one"),localSources:n("mapping","Kind/namespace/name=path: where a source's content is"),chartCache:e("dir","ke\
ep charts of exact versions, and fetched sources, here"),timeout:d("flux or helm run")},x={maxDeletions:r("n","block when one owner loses more objects than this"),maxDeletionPercentage:r("n","block wh\
en an owner that stays loses more than this share"),maxTotalDeletions:r("n","block when one cluster loses more objects than this")},p={...l,buildAll:g,...x},w={liveInventory:t("take the base from the \
cluster; a read-only token is enough"),context:u,kustomization:n("name","run flux diff for this Kustomization, which needs write verbs"),path:n("dir","its directory"),kustomizationFile:n("file","its m\
anifest, in place of the live one"),namespace:e("name","its namespace (default: flux-system)"),recursive:t("also diff the Kustomizations that it declares")},v={diff:e("file","the output of flux diff, \
a report, or a JSON list of changes; - for stdin",{input:"diff-file"}),diffExitCode:r("n","the exit code of that flux diff")},T={base:e("rev","what the change merges into (default: origin's main branc\
h, or else your own)",{agent:"What the change merges into. Default: the main branch."}),head:h("the change"),...p,...w,...v},D={head:h("the commit to audit"),failOn:n("rules","exit with 1 on: unprotec\
ted, ineffective, dead-pattern, paused, unseen, any (of those), stalled or left-behind"),baseline:e("file","an earlier audit as JSON, whose findings do not count for --fail-on"),minCoverage:r("percent",
"exit with 1 if less than this share of the owners can be seen"),...l},A={head:e("rev","the newest commit to replay (default: HEAD)"),since:e("when",'start after a revision, or at a date such as 2026-\
01-31 or "6 months ago"'),last:y("n","replay this many commits, or all (default: 500, unless --since is given)"),removalsOnly:t("skip the commits that cannot have removed anything by their text, such \
as version bumps"),...p},I={write:t("make the edit, in place of only printing it"),cluster:e("dir","only the objects of this cluster",{agent:"Only the objects of this cluster."}),irreplaceable:t("ever\
y irreplaceable object but Flux's own",{agent:"Every irreplaceable object."}),orphan:t("keep all that these Kustomizations hold when they are removed: deletionPolicy: Orphan",{agent:"The patterns name\
 Kustomizations, whose objects are to stay when they are removed."}),undo:t("take the protection off",{agent:"Take the protection off."}),as:e("form","with --irreplaceable, print one rule for the clus\
ter: patch, admission-policy or kyverno"),...l},C={source:n("source","GitRepository/namespace/name or OCIRepository/namespace/name"),interval:e("duration","how often to look for a new revision (defaul\
t: 1m)"),once:t("make one pass, print its report, and exit as check does"),release:t("take the pin off, and leave nothing behind"),manifests:t("print the Deployment and RBAC that run the gate"),image:e(
"name","the image for --manifests"),listen:e("address","serve /metrics, /healthz and /readyz at [HOST]:PORT"),eventsAddr:e("url","where notification-controller takes events"),context:u,timeout:d("fetc\
h or build"),noNetwork:i},F={directory:e("dir","the directory to read under (default: the current one)"),noNetwork:i},E={comment:t("in CI, keep one comment on the pull request or merge request")},K={html:e(
"file","also write a page with charts")};export{b as a,l as b,x as c,w as d,v as e,T as f,D as g,A as h,I as i,C as j,F as k,E as l,K as m};
