import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{HELM_GROUP,KUSTOMIZE_GROUP,OPERATOR_GROUP,toYaml}from"./chunk-L3RCW4LZ.js";import{mergeFields,shellQuote,uniq}from"./chunk-JRW55SH3.js";var annotation=(key,value)=>({metadata:{annotations:{[key]:value}}}),ORPHAN={spec:{deletionPolicy:"Orphan"}},BY_OWNER_KIND={HelmRelease:annotation("helm.sh/resource-policy","keep"),ResourceSet:annotation(
`${OPERATOR_GROUP}/prune`,"disabled")},OWNER_VERSIONS={Kustomization:`${KUSTOMIZE_GROUP}/v1`,HelmRelease:`${HELM_GROUP}/v2`},markerOf=owner=>BY_OWNER_KIND[owner.kind]??annotation(`${KUSTOMIZE_GROUP}/p\
rune`,"disabled"),describeProtection=protection=>toYaml(protection).trim().split(`
`).at(-1)?.trim()??"",protectCommand=(patterns,flags=[])=>["flux-prune-guard protect --write",...flags].join(" ")+uniq(patterns).map(pattern=>` ${patterns.length>2?`\\
  `:""}${shellQuote(pattern)}`).join("");function patchFor({apiVersion,kind,namespace,name},protection){let metadata={name,namespace:namespace||void 0};return mergeFields({apiVersion:apiVersion||OWNER_VERSIONS[kind],
kind,metadata},protection)}export{ORPHAN,markerOf,describeProtection,protectCommand,patchFor};
