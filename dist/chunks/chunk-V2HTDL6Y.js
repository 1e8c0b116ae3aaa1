import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{sc as l}from"./chunk-AIPVOPQB.js";var r=n=>(i,f,m)=>({type:n,value:i,help:f,...m}),[e,o,a,y]=[r("text"),r("list"),r("number"),r("count")],t=(n,i)=>({type:"switch",help:n,...i}),d=n=>e("rev",`${n} (default: the work tree as it stands)`,
{agent:"A Git revision. Default: the work tree as it stands, with uncommitted edits."}),h=n=>a("seconds",`the longest that one ${n} may take (default: ${l.buildSeconds})`),c=t("fetch no chart, source \
or remote base",{agent:"Fetch no chart, source or remote base."}),u=e("name","the kubeconfig context"),g=t("build every owner, changed or not: slower, with the same report"),b={directory:e("dir","a di\
rectory of the repository (default: the current one)",{input:"working-directory",agent:"A repository below the server's directory. Default: that directory."}),entry:o("dir","a directory that a cluster\
 is bootstrapped to, in place of discovery",{agent:"The directories that clusters are bootstrapped to. Default: discovered."}),noNetwork:c},s={...b,branch:e("name","the branch that the commits land on\
, which decides the sources that follow them",{agent:"The branch that the change lands on, if base does not name it."}),config:e("file","a policy file to use in place of the repository's",{input:!1}),
platform:e("dir","a checkout of the repository that declares the clusters which read this one"),localSources:o("mapping","Kind/namespace/name=path: where a source's content is"),chartCache:e("dir","ke\
ep charts of exact versions, and fetched sources, here"),timeout:h("flux or helm run")},w={maxDeletions:a("n","block when one owner loses more objects than this"),maxDeletionPercentage:a("n","block wh\
en an owner that stays loses more than this share"),maxTotalDeletions:a("n","block when one cluster loses more objects than this")},p={...s,buildAll:g,...w},x={liveInventory:t("take the base from the \
cluster; a read-only token is enough"),context:u,kustomization:o("name","run flux diff for this Kustomization, which needs write verbs"),path:o("dir","its directory"),kustomizationFile:o("file","its m\
anifest, in place of the live one"),namespace:e("name","its namespace (default: flux-system)"),recursive:t("also diff the Kustomizations that it declares")},k={diff:e("file","the output of flux diff, \
a report, or a JSON list of changes; - for stdin",{input:"diff-file"}),diffExitCode:a("n","the exit code of that flux diff")},v={base:e("rev","what the change merges into (default: origin's main branc\
h, or else your own)",{agent:"What the change merges into. Default: the main branch."}),head:d("the change"),...p,...x,...k},A={head:d("the commit to audit"),failOn:o("rules","exit with 1 on: unprotec\
ted, ineffective, dead-pattern, paused, unseen, any (of those), stalled, left-behind or no-backup"),baseline:e("file","an earlier audit as JSON, whose findings do not count for --fail-on"),minCoverage:a(
"percent","exit with 1 if less than this share of the owners can be seen"),...s},D={head:e("rev","the newest commit to replay (default: HEAD)"),since:e("when",'start after a revision, or at a date suc\
h as 2026-01-31 or "6 months ago"'),last:y("n","replay this many commits, or all (default: 500, unless --since is given)"),removalsOnly:t("skip the commits that cannot have removed anything by their t\
ext, such as version bumps"),...p},E={write:t("make the edit, in place of only printing it"),cluster:e("dir","only the objects of this cluster",{agent:"Only the objects of this cluster."}),irreplaceable:t(
"every irreplaceable object but Flux's own",{agent:"Every irreplaceable object."}),orphan:t("keep all that these Kustomizations hold when they are removed: deletionPolicy: Orphan",{agent:"The patterns\
 name Kustomizations, whose objects are to stay when they are removed."}),undo:t("take the protection off",{agent:"Take the protection off."}),as:e("form","with --irreplaceable, print one rule for the\
 cluster: patch, admission-policy or kyverno"),...s},I={base:v.base,head:e("rev","the branch to stage (default: the one that is checked out)",{agent:"The branch to stage. Default: the one that is chec\
ked out, without uncommitted edits."}),keep:o("pattern","also keep this Kind/namespace/name, which the branch retires",{agent:"Data that the branch retires and that is to stay, as Kind/namespace/name,\
 with * for any part."}),write:t("make the branches, in place of only listing them"),...s},C={source:o("source","GitRepository/namespace/name or OCIRepository/namespace/name"),interval:e("duration","h\
ow often to look for a new revision (default: as the source does)"),once:t("make one pass, print its report, and exit as check does"),release:t("take the pin off, and leave nothing behind"),manifests:t(
"print the Deployment and RBAC that run the gate"),image:e("name","the image for --manifests"),listen:e("address","serve /metrics, /healthz and /readyz at [HOST]:PORT"),eventsAddr:e("url","where notif\
ication-controller takes events"),context:u,timeout:h("fetch or build"),noNetwork:c},K={timeout:h("wait of the branch's jobs for a runner")},F={directory:e("dir","the directory to read under (default:\
 the current one)"),noNetwork:c},O={comment:t("in CI, keep one comment on the pull request or merge request")},R={tree:t("also print each owner, with what removing it would delete")},G={html:e("file",
"also write a page with charts")};export{b as a,s as b,w as c,x as d,k as e,v as f,A as g,D as h,E as i,I as j,C as k,K as l,F as m,O as n,R as o,G as p};
