import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{clustersAt,policyAt,withRealPlaces,workspaceFor}from"./chunk-LYRW3LCB.js";import{TreeReader}from"./chunk-ACFJ44XA.js";async function fleetAt(options,repository,commit,branch){let reader=new TreeReader(repository),tree=await reader.tree(commit),loaded=withRealPlaces(await policyAt(tree,options.config),options,[tree]),
workspace=await workspaceFor(options,reader,loaded,branch);return{tree,policy:loaded.policy,workspace,...await clustersAt(workspace,tree)}}export{fleetAt};
