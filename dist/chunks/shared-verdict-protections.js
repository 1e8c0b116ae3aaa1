import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{clustersAt}from"./shared-render-kustomize-overrides.js";import{HELM_GROUP,KUSTOMIZE_GROUP,TreeReader,fieldsFor,mergeFields,policyAt,shellQuote,uniq,withRealPlaces,workspaceFor}from"./shared-doors-cli-check.js";async function fleetAt(options,repository,commit,branch){let reader=new TreeReader(repository),tree=await reader.tree(commit),loaded=withRealPlaces(await policyAt(tree,options.config),options,[tree]),
workspace=await workspaceFor(options,reader,loaded,{branch});return{tree,policy:loaded.policy,workspace,...await clustersAt(workspace,tree)}}var OWNER_VERSIONS={Kustomization:`${KUSTOMIZE_GROUP}/v1`,HelmRelease:`${HELM_GROUP}/v2`},protectCommand=(patterns,flags=[])=>["flux-prune-guard protect --write",...flags].join(" ")+uniq(patterns).map(
pattern=>` ${patterns.length>2?`\\
  `:""}${shellQuote(pattern)}`).join("");function patchFor({apiVersion,kind,namespace,name},protection){let metadata={name,namespace:namespace||void 0};return mergeFields({apiVersion:apiVersion||OWNER_VERSIONS[kind],
kind,metadata},fieldsFor(protection))}export{fleetAt,protectCommand,patchFor};
