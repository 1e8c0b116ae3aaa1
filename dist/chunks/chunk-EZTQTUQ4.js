import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{coverageIn}from"./chunk-2K4VMT3X.js";import{contextOf,deadPatterns,hasPatterns,locate,removalOf,scoped}from"./chunk-3KFY5CCT.js";import{clusterName,ownerRefOf,protectionOf,revealed,
settingsOf}from"./chunk-JUMHWGTV.js";function surveyOf(state,policy){let changes=scoped([...state.owners.values()].map(before=>({key:before.key,before}))),context=contextOf({cluster:state.root.cluster,root:state.rootKey,owners:new Map(changes.
map(each=>[each.key,each]))}),sizes=ownersOf(context).map(owner=>{let parent=context.before(owner.parent);return{cluster:clusterName(context.cluster,owner.target),owner:ownerRefOf(owner),declaredBy:parent&&
ownerRefOf(parent),stays:!0,emptied:!1}}),settingsFor=settingsOf(policy,sizes),asRemoval=holding=>removalOf(context,{...holding,fate:"deleted",cause:"pruned"});return{context,sizes,removalOf:asRemoval,
irreplaceable:({owner,object})=>{let removal=asRemoval({owner,object});return protectionOf(settingsFor(removal),removal)},locate:({owner,object})=>locate(state,state.owners.get(owner.key),object)}}function deadPatternsIn(states,policy){
let surveys=hasPatterns(policy)?states.map(state=>surveyOf(state,policy)):[],objects=surveys.flatMap(survey=>survey.context.holdings().map(survey.removalOf)),{owners,seen}=coverageIn(states);return deadPatterns(
policy,revealed(objects),surveys.flatMap(({sizes})=>sizes),owners-seen)}var ownersOf=({owners})=>[...owners.values()].flatMap(({before})=>before??[]),declarationOfOwner=(context,owner)=>({owner:context.
before(owner.parent)??owner,object:owner.object});export{surveyOf,deadPatternsIn,ownersOf,declarationOfOwner};
