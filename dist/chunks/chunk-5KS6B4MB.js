import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{clustersOf,withRealPlaces,workspaceFor}from"./chunk-NEZALFYX.js";import{Builder,EVERYTHING,noReaderError,readsThisRepository,resolve}from"./chunk-G2FOD3NN.js";import{policyAt}from"./chunk-SREKN3OV.js";
import{TreeReader}from"./chunk-NJ2H62LA.js";async function fleetAt(options,repository,commit,branch){let reader=new TreeReader(repository),tree=await reader.tree(commit),loaded=withRealPlaces(await policyAt(tree,options.config),options,[tree]),
workspace=await workspaceFor(options,reader,loaded,branch),{roots,warnings}=await clustersOf(tree,tree,workspace.settings),all=await Promise.all(roots.map(root=>resolve(new Builder(workspace,EVERYTHING),
root,tree))),states=options.platform?all.filter(readsThisRepository):all;if(states.length===0)throw noReaderError(all);return{tree,policy:loaded.policy,workspace,states,warnings}}export{fleetAt};
