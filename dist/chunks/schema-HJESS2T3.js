import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{_enum,array,boolean,int,number,partialRecord,record,strictObject,string,toDotPath,toJSONSchema,union}from"./chunk-TQAJ47UG.js";import"./chunk-RQCGO4JG.js";import"./chunk-SOXI363C.js";
import"./chunk-SVD26LXI.js";import"./chunk-6MTGQZLP.js";import"./chunk-GWTZD3DU.js";import"./chunk-QH57DVR4.js";import"./chunk-YMTMMZYI.js";import"./chunk-I6J3KJBH.js";
import{RULES}from"./chunk-3KFY5CCT.js";import"./chunk-JUMHWGTV.js";import"./chunk-JRW55SH3.js";import"./chunk-B2ME3KD4.js";import"./chunk-4SOIYI3Q.js";import"./chunk-QBKT4Q3A.js";
import"./chunk-P6R4UBRH.js";var count=int().min(0),pattern=string().regex(/\//,"expected Kind/namespace/name or Kind/name, with * for any part"),text=string({error:"expected text: put the value in quotes"}),byLabels=strictObject(
{labels:record(string(),text).refine(labels=>Object.keys(labels).length>0,"expected a label")}),patterns=array(union([pattern,byLabels],'expected Kind/namespace/name or Kind/name, with * for any part,\
 or { labels: { key: "value" } }')),tuning={maxDeletions:count.describe("Block when one owner loses more objects than this. Default: 5."),maxDeletionPercentage:number().min(0).max(100).describe("Block\
 when an owner that stays loses more than this share, and at least 3 objects. Default: 10."),maxTotalDeletions:count.describe("Block when one cluster loses more objects than this. Default: 20."),protect:patterns.
describe("Objects that are irreplaceable, besides the built-in kinds."),ignore:patterns.describe("Objects that are never counted and never protected."),forbid:patterns.describe("Objects that no change\
 may delete, declared or not."),approvers:array(text.regex(/^@?\w[\w.-]*(\[bot\])?$|^@[\w.-]+(\/[\w.-]+)+$/,"expected a user name, or @org/team")).describe("A declared removal also needs an approving \
review from one of these users or teams."),rules:partialRecord(_enum(RULES),_enum(["block","warn","off"])).describe("The level of each rule.")},variables=record(string(),text).describe("Values for sub\
stitution that exist only in the cluster."),NO_VERSION='expected a version such as "2.9" or "2.9.4", in quotes',fluxVersion=union([string().regex(/^v?\d+\.\d+(\.(\d+|x))?$/,NO_VERSION),number().min(2.3,
NO_VERSION).max(2.9,NO_VERSION)],NO_VERSION).describe("The version of Flux that the cluster runs. Default: read from Git, or else 2.8."),override=strictObject({cluster:text.min(1).describe("A glob ove\
r cluster names."),kustomization:text.min(1).regex(/\/|\*\*/,"expected namespace/name").describe("A glob over namespace/name. It takes in the releases and ResourceSets that these declare."),namespace:text.
min(1).describe("A glob over the namespace of the object that goes."),owner:pattern.describe("A glob over Kind/namespace/name of any owner."),...tuning,variables,fluxVersion}).partial().refine(each=>each.
cluster??each.kustomization??each.namespace??each.owner,"expected a cluster, kustomization, namespace or owner").refine(each=>(each.maxTotalDeletions??each.variables??each.fluxVersion)===void 0||!(each.
kustomization??each.namespace??each.owner),"maxTotalDeletions, variables and fluxVersion are a whole cluster's: set them in an override that names only a cluster"),policySchema=strictObject({...tuning,
extends:text.min(1).describe("A policy file of this repository, by its path from the top, that this one adds to."),overrides:array(override).describe("Settings for some clusters or owners. The last ma\
tch wins, key by key."),requireScope:boolean().describe("A protected object must be spelt out in a Flux-Removes trailer."),reviewsCanDeclare:boolean().describe("A review by someone with write access c\
an carry the marker."),entries:array(text).describe("The directories that clusters are bootstrapped to. Default: discovered."),sources:record(string().regex(/^[A-Za-z]+\/[^/]+\/[^/]+$/),text,{error:issue=>issue.
code==="invalid_key"?"expected Kind/namespace/name":void 0}).describe("For each source, the directory of this repository or the local checkout that holds its content."),variables,fluxVersion,helm:strictObject(
{kubeVersion:text.describe("The Kubernetes version that charts see. Default: 1.34.0."),apiVersions:array(text).describe("API versions that charts see, besides the built-in ones.")}).partial().describe(
"What charts are told about the cluster.")}).partial().meta({title:"flux-prune-guard policy"}),policyJsonSchema=()=>toJSONSchema(policySchema,{target:"draft-7"});function validatePolicy(document){let{
data,error}=policySchema.safeParse(document);return error?error.issues.map(issue=>{let where=toDotPath(issue.path);if(issue.code!=="unrecognized_keys")return`${where||"the file"}: ${issue.message}`;let keys={
undefined:Object.keys(policySchema.shape),helm:Object.keys(policySchema.shape.helm.unwrap().shape),rules:RULES}[String(issue.path.at(-1))]??Object.keys(override.shape);return`unknown key ${issue.keys.
join(", ")}${where&&` in ${where}`} (the keys are ${keys.join(", ")})`}):data}export{policyJsonSchema,policySchema,validatePolicy};
