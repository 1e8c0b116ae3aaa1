import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as f,e as x,h as r,i as m,j as z,k as u,o,q as n,s as p,v as a,w as g,x as b}from"./chunk-PGHT7LYN.js";import"./chunk-6A3HLWDH.js";import"./chunk-TTBYDV73.js";import"./chunk-V5YFDIFZ.js";
import"./chunk-E4TQFGWD.js";import"./chunk-PC22VPSC.js";import"./chunk-EHG73XSC.js";import"./chunk-BU5FTIBZ.js";import"./chunk-63WJBAQT.js";import{qa as d}from"./chunk-OGHW37C5.js";
import"./chunk-RYG5HAEQ.js";import"./chunk-JPPC3ULB.js";var v=z().min(0),w=r().regex(/\//,"expected Kind/namespace/name or Kind/name, with * for any part"),t=r({error:"expected text: put the value in quotes"}),$=n({labels:a(r(),t).refine(e=>Object.keys(e).
length>0,"expected a label")}),h=o(p([w,$],'expected Kind/namespace/name or Kind/name, with * for any part, or { labels: { key: "value" } }')),k={maxDeletions:v.describe("Block when one owner loses mo\
re objects than this. Default: 5."),maxDeletionPercentage:m().min(0).max(100).describe("Block when an owner that stays loses more than this share, and at least 3 objects. Default: 10."),maxTotalDeletions:v.
describe("Block when one cluster loses more objects than this. Default: 20."),protect:h.describe("Objects that are irreplaceable, besides the built-in kinds."),ignore:h.describe("Objects that are neve\
r counted and never protected."),forbid:h.describe("Objects that no change may delete, declared or not."),approvers:o(t.regex(/^@?\w[\w.-]*(\[bot\])?$|^@[\w.-]+(\/[\w.-]+)+$/,"expected a user name, or\
 @org/team")).describe("A declared removal also needs an approving review from one of these users or teams."),rules:g(b(d),b(["block","warn","off"])).describe("The level of each rule.")},j=a(r(),t).describe(
"Values for substitution that exist only in the cluster."),i='expected a version such as "2.9" or "2.9.4", in quotes',O=p([r().regex(/^v?\d+\.\d+(\.(\d+|x))?$/,i),m().min(2.3,i).max(2.9,i)],i).describe(
"The version of Flux that the cluster runs. Default: read from Git, or else 2.8."),D=n({cluster:t.min(1).describe("A glob over cluster names."),kustomization:t.min(1).regex(/\/|\*\*/,"expected namespa\
ce/name").describe("A glob over namespace/name. It takes in the releases and ResourceSets that these declare."),namespace:t.min(1).describe("A glob over the namespace of the object that goes."),owner:w.
describe("A glob over Kind/namespace/name of any owner."),...k,variables:j,fluxVersion:O}).partial().refine(e=>e.cluster??e.kustomization??e.namespace??e.owner,"expected a cluster, kustomization, name\
space or owner").refine(e=>(e.maxTotalDeletions??e.variables??e.fluxVersion)===void 0||!(e.kustomization??e.namespace??e.owner),"maxTotalDeletions, variables and fluxVersion are a whole cluster's: set\
 them in an override that names only a cluster"),c=n({...k,extends:t.min(1).describe("A policy file of this repository, by its path from the top, that this one adds to."),overrides:o(D).describe("Sett\
ings for some clusters or owners. The last match wins, key by key."),requireScope:u().describe("A protected object must be spelt out in a Flux-Removes trailer."),reviewsCanDeclare:u().describe("A revi\
ew by someone with write access can carry the marker."),entries:o(t).describe("The directories that clusters are bootstrapped to. Default: discovered."),sources:a(r().regex(/^[A-Za-z]+\/[^/]+\/[^/]+$/),
t,{error:e=>e.code==="invalid_key"?"expected Kind/namespace/name":void 0}).describe("For each source, the directory of this repository or the local checkout that holds its content."),variables:j,fluxVersion:O,
helm:n({kubeVersion:t.describe("The Kubernetes version that charts see. Default: 1.34.0."),apiVersions:o(t).describe("API versions that charts see, besides the built-in ones.")}).partial().describe("W\
hat charts are told about the cluster.")}).partial().meta({title:"flux-prune-guard policy"}),V=()=>x(c,{target:"draft-7"});function N(e){let{data:S,error:y}=c.safeParse(e);return y?y.issues.map(s=>{let l=f(
s.path);if(s.code!=="unrecognized_keys")return`${l||"the file"}: ${s.message}`;let A={undefined:Object.keys(c.shape),helm:Object.keys(c.shape.helm.unwrap().shape),rules:d}[String(s.path.at(-1))]??Object.
keys(D.shape);return`unknown key ${s.keys.join(", ")}${l&&` in ${l}`} (the keys are ${A.join(", ")})`}):S}export{V as policyJsonSchema,c as policySchema,N as validatePolicy};
