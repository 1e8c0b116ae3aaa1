import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{_enum,array,boolean,int,number,partialRecord,record,strictObject,string,toDotPath,toJSONSchema,union}from"./chunk-DVBZUELS.js";import{RULES}from"./chunk-63TFMRJX.js";import"./chunk-YHLH5DZ6.js";
import"./chunk-P6R4UBRH.js";var count=int().min(0),pattern=string().regex(/\//,"expected Kind/namespace/name or Kind/name, with * for any part"),patterns=array(pattern),text=string({error:"expected text: put the value in quotes"}),
tuning={maxDeletions:count.describe("Block when one owner loses more objects than this. Default: 5."),maxDeletionPercentage:number().min(0).max(100).describe("Block when an owner that stays loses more\
 than this share, and at least 3 objects. Default: 10."),maxTotalDeletions:count.describe("Block when one cluster loses more objects than this. Default: 20."),protect:patterns.describe("Objects that a\
re irreplaceable, besides the built-in kinds."),ignore:patterns.describe("Objects that are never counted and never protected."),rules:partialRecord(_enum(RULES),_enum(["block","warn","off"])).describe(
"The level of each rule.")},variables=record(string(),text).describe("Values for substitution that exist only in the cluster."),NO_VERSION='expected a version such as "2.9" or "2.9.4", in quotes',fluxVersion=union(
[string().regex(/^v?\d+\.\d+(\.(\d+|x))?$/,NO_VERSION),number().min(2.3,NO_VERSION).max(2.9,NO_VERSION)],NO_VERSION).describe("The version of Flux that the cluster runs. Default: read from Git, or els\
e 2.8."),override=strictObject({cluster:text.min(1).describe("A glob over cluster names."),kustomization:text.min(1).regex(/\/|\*\*/,"expected namespace/name").describe("A glob over namespace/name. It\
 takes in the releases and ResourceSets that these declare."),owner:pattern.describe("A glob over Kind/namespace/name of any owner."),...tuning,variables,fluxVersion}).partial().refine(each=>each.cluster??
each.kustomization??each.owner,"expected a cluster, kustomization or owner").refine(each=>(each.maxTotalDeletions??each.variables??each.fluxVersion)===void 0||!(each.kustomization??each.owner),"maxTot\
alDeletions, variables and fluxVersion are a whole cluster's: set them in an override that names only a cluster"),policySchema=strictObject({...tuning,overrides:array(override).describe("Settings for \
some clusters or owners. The last match wins, key by key."),requireScope:boolean().describe("A protected object must be spelt out in a Flux-Removes trailer."),approvers:array(text.regex(/^@?[\w-]+(\[bot\])?$/,
"expected a GitHub user name; teams are not supported")).describe("A declared removal also needs an approving review from one of these users."),reviewsCanDeclare:boolean().describe("A review by someon\
e with write access can carry the marker."),entries:array(text).describe("The directories that clusters are bootstrapped to. Default: discovered."),sources:record(string().regex(/^[A-Za-z]+\/[^/]+\/[^/]+$/),
text,{error:issue=>issue.code==="invalid_key"?"expected Kind/namespace/name":void 0}).describe("For each source, the directory of this repository or the local checkout that holds its content."),variables,
fluxVersion,helm:strictObject({kubeVersion:text.describe("The Kubernetes version that charts see. Default: 1.34.0."),apiVersions:array(text).describe("API versions that charts see, besides the built-i\
n ones.")}).partial().describe("What charts are told about the cluster.")}).partial().meta({title:"flux-prune-guard policy"}),policyJsonSchema=()=>toJSONSchema(policySchema,{target:"draft-7"});function validatePolicy(document){
let{data,error}=policySchema.safeParse(document);return error?error.issues.map(issue=>{let where=toDotPath(issue.path);if(issue.code!=="unrecognized_keys")return`${where||"the file"}: ${issue.message}`;
let keys={undefined:Object.keys(policySchema.shape),helm:Object.keys(policySchema.shape.helm.unwrap().shape),rules:RULES}[String(issue.path.at(-1))]??Object.keys(override.shape);return`unknown key ${issue.
keys.join(", ")}${where&&` in ${where}`} (the keys are ${keys.join(", ")})`}):data}export{policyJsonSchema,policySchema,validatePolicy};
